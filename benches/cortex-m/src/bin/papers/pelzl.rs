//! Table 6 of Pelzl, Wollinger, Guajardo and Paar. Their times are from an 80 MHz ARM7, in µs and for a multiplication
//! in ms.

use abelia::jacobian::elliptic::binary::Jacobian;
use abelia::jacobian::hyperelliptic::Explicit;
use abelia::jacobian::mul::Recoding;
use abelia::jacobian::{GroupLaw, Subgroup};
use abelia::prime::Fp;

use crate::{cell, scalar};

fn row<S, L>(curve: &str, printed: [&str; 3])
where
    S: Subgroup,
    L: GroupLaw<Affine = <S::Ambient as GroupLaw>::Affine>,
{
    let place = |column| ["Table 6", curve, column];
    let (k, a) = (scalar::<Fp<S::Order>>(), L::from_affine(&S::generator()).double());
    let b = a.double();
    cell(place("Addition"), printed[0], &|| a + b);
    cell(place("Doubling"), printed[1], &|| a.double());
    let windows = Recoding::SlidingWindow { width: 4 };
    let multiple = cell(place("Multiplication"), printed[2], &|| windows.mul_vartime(&a, &k));
    let a = S::Ambient::from_affine(&a.to_affine());
    assert!(cell(place("`*`"), "-", &|| S::mul(&a, &k)).to_affine() == multiple.to_affine());
}

pub fn table_6() {
    macro_rules! rows {
        ($($module:ident: $law:ident$(<$genus:literal>)?, $($printed:literal)*;)*) => {$({
            use abelia::params::$module::{G1Curve, G1Group, INFO};
            row::<G1Group, $law<G1Curve $(, $genus)?>>(INFO.name(), [$(stringify!($printed)),*]);
        })*};
    }
    rows! {
        g3_b54: Explicit<3>, 914 317 90;
        g3_b55: Explicit<3>, 917 319 91;
        g3_b59: Explicit<3>, 1180 415 126;
        g3_b60: Explicit<3>, 921 324 100;
        g3_b61: Explicit<3>, 1183 417 130;
        g3_b63: Explicit<3>, 925 329 106;
        g2_b81: Explicit<2>, 618 628 128;
        g2_b83: Explicit<2>, 732 756 157;
        g2_b88: Explicit<2>, 749 774 170;
        g2_b91: Explicit<2>, 754 778 177;
        g2_b95: Explicit<2>, 641 650 155;
        c2tnb191v1: Jacobian, 598 358 100;
    }
}
