//! The catalog of curves of abelia.
