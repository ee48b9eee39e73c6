//! Curves, Jacobians and their prime-order subgroups for abelia.
