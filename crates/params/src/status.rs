/// Where a curve comes from, and whether it is still safe to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Info {
    name: &'static str,
    source: &'static str,
    security_bits: u32,
    status: Status,
    why: &'static str,
}

/// How a curve stands against today's attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// About 120 bits of security or more.
    Current,
    /// Too small for new designs.
    Legacy,
    /// Within reach of known attacks.
    Broken,
}

impl Info {
    #[doc(hidden)]
    pub const fn new(
        name: &'static str,
        source: &'static str,
        security_bits: u32,
        status: Status,
        why: &'static str,
    ) -> Self {
        Self { name, source, security_bits, status, why }
    }

    /// The name in the curve's file.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The paper or standard that defines it, or how it was generated.
    pub const fn source(&self) -> &'static str {
        self.source
    }

    /// An estimate of its security from the literature, in bits.
    pub const fn security_bits(&self) -> u32 {
        self.security_bits
    }

    /// How it stands against today's attacks.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// The reason for the estimate and the status.
    pub const fn why(&self) -> &'static str {
        self.why
    }
}

/// Declares a module's `INFO`.
#[macro_export]
macro_rules! info {
    (
        name: $name:literal,
        source: $source:literal,
        security_bits: $bits:literal,
        status: $status:ident,
        why: $why:literal $(,)?
    ) => {
        /// The curve's name, source and security.
        pub const INFO: $crate::Info =
            $crate::Info::new($name, $source, $bits, $crate::Status::$status, $why);
    };
}
