//! Miller loops, final exponentiations and pairing engines for abelia.
