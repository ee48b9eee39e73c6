//! Extension fields and their cyclotomic subgroups for abelia.
