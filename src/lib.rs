//! abelia.
