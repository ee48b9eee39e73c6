//! The tables of Avanzi's slides for 32-bit code. Their times are from a 2 GHz Xeon, in µs.

use core::hint::black_box;

use abelia::jacobian::elliptic::{AffineLaw, Jacobian};
use abelia::jacobian::hyperelliptic::{Explicit, Weighted};
use abelia::jacobian::mul::Recoding;
use abelia::jacobian::{GroupLaw, Subgroup};
use abelia::prelude::*;
use abelia::prime::Fp;
use abelia::tzv::CompressedJacobian;

use crate::{cell, scalar};

#[derive(Clone, Copy)]
enum Operation {
    Double,
    Add,
    Frobenius,
    Whole(Recoding),
    Split(Recoding),
    /// Split on a variety, and whole on a curve.
    Either(Recoding),
}
use Operation::*;

type Rows = [(&'static str, Operation)];

const WINDOWS: Recoding = Recoding::WindowNaf { width: 5 };

const BINARY: &Rows = &[
    ("Doubling", Double),
    ("Addition", Add),
    ("σ", Frobenius),
    ("Whole, binary", Whole(Recoding::Binary)),
    ("Whole, NAF", Whole(Recoding::Naf)),
    ("Whole, w-NAF", Whole(WINDOWS)),
    ("Split, binary", Split(Recoding::Binary)),
    ("Split, NAF", Split(Recoding::Naf)),
    ("Split, JSF", Split(Recoding::JointSparse)),
    ("Split, w-NAF", Split(WINDOWS)),
];
const AFFINE: &Rows = &[
    ("Affine, binary", Either(Recoding::Binary)),
    ("Affine, NAF", Either(Recoding::Naf)),
    ("Affine, JSF", Split(Recoding::JointSparse)),
    ("Affine, w-NAF", Either(WINDOWS)),
];
const OTHER: &Rows = &[
    ("Other, binary", Either(Recoding::Binary)),
    ("Other, NAF", Either(Recoding::Naf)),
    ("Other, JSF", Split(Recoding::JointSparse)),
    ("Other, w-NAF", Either(WINDOWS)),
];

/// The cells that the group `S` has, in the coordinates `L`. All its multiples must agree.
fn column<S, L>(table: &str, curve: &str, rows: &Rows, printed: &str)
where
    S: Subgroup,
    L: GroupLaw<Affine = <S::Ambient as GroupLaw>::Affine>,
{
    let (k, generator) = (scalar::<Fp<S::Order>>(), L::from_affine(&S::generator()));
    let (other, splits) = (generator.double().double().to_affine(), S::LATTICE.dimension() > 1);
    let mut first_multiple = None;
    for (&(row, operation), printed) in rows.iter().zip(printed.split(' ')) {
        let operation = match operation {
            Either(recoding) if splits => Split(recoding),
            Frobenius | Split(_) if !splits => {
                // An empty cell keeps the rows in order.
                semihosting::println!("{table}|{row}|{curve}|-");
                continue;
            }
            other => other,
        };
        let result = cell([table, row, curve], printed, &|| {
            let mut point = generator;
            match operation {
                Double => point.double_in_place_vartime(),
                Add => point.add_affine_vartime(&other),
                Frobenius => _ = black_box(S::affine_endomorphism(&other)),
                Whole(recoding) | Either(recoding) => point = recoding.mul_vartime(&point, &k),
                Split(recoding) => point = recoding.mul_split_vartime::<S, L>(&point, &k),
            }
            point
        });
        if !matches!(operation, Double | Add | Frobenius) {
            assert!(*first_multiple.get_or_insert(result) == result);
        }
    }
}

macro_rules! table {
    ($title:literal: $($module:ident $($rows:ident $law:ident$(<$genus:literal>)? $printed:literal)+;)*) => {$({
        use abelia::params::$module::{G1Curve, G1Group, INFO};
        $(column::<G1Group, $law<G1Curve $(, $genus)?>>($title, INFO.name(), $rows, $printed);)+
    })*};
}

fn pairing<E: PairingEngine>(curve: &str, row: &str, printed: &str) {
    let (p, q) = (E::G1::generator().to_affine(), E::G2::generator().double().to_affine());
    let value = cell(["Pairings", row, curve], printed, &|| E::pairing(&p, &q));
    assert!(!bool::from(value.is_identity()));
}

macro_rules! pairings {
    ($($module:ident: $($printed:literal)*;)*) => {$(
        pairings!(
            @$module [$($printed)*] TateN "t_N" Eta "η" EtaT "η_T" OptimalAte "a_opt" EtaHalving "η (HLV)"
            EtaTHalving "η_T (HLV)" Tzv "t_TZV" Sigma "t_σ"
        );
    )*};
    (@$module:ident [] $($unused:tt)*) => {};
    (@$module:ident [$printed:literal $($later:literal)*] $engine:ident $row:literal $($rest:tt)*) => {
        pairing::<abelia::params::$module::$engine>(abelia::params::$module::INFO.name(), $row, stringify!($printed));
        pairings!(@$module [$($later)*] $($rest)*);
    };
}

pub fn tables() {
    table! { "Binary fields, 160 bits, affine":
        sect163r2 BINARY AffineLaw "3.757 3.825 - 1130.5 1029.3 933.1 - - - -";
        tzv_b83x3 BINARY AffineLaw "3.652 3.652 0.029 961.2 869.1 788.8 569.2 517.2 505.4 467.6";
        tzv_b41x5 BINARY AffineLaw "3.483 3.483 0.032 872.5 784.5 709.2 427.4 349.0 - 278.5";
        g2_b83 BINARY Explicit<2> "1.660 3.513 - 640.4 545.3 466.6 - - - -";
        tzv_g2_b41x3 BINARY Explicit<2> "2.329 6.664 0.036 960.2 779.2 639.7 601.7 523.3 496.2 445.5";
    }
    table! { "Binary fields, 192 bits, affine":
        c2tnb191v1 BINARY AffineLaw "4.781 4.817 - 1694.2 1530.2 1380.1 - - - -";
        tzv_b97x3 BINARY AffineLaw "4.401 4.446 0.033 1487.0 1354.8 1209.6 880.6 787.0 767.7 712.9";
        tzv_b47x5 BINARY AffineLaw "3.921 3.913 0.036 1119.2 1020.4 913.1 582.7 439.7 - 347.1";
        g2_b97 BINARY Explicit<2> "2.010 4.132 - 968.9 820.1 689.6 - - - -";
        tzv_g2_b47x3 BINARY Explicit<2> "2.519 7.188 0.036 1182.3 959.6 786.1 777.0 646.8 609.7 538.5";
    }
    table! { "Prime fields, 160 bits":
        secp160r1 AFFINE AffineLaw "1106.7 974.6 - 893.3" OTHER Jacobian "529.2 442.0 - 400.1";
        g2_p80 AFFINE Explicit<2> "913.8 809.1 - 733.6" OTHER Weighted "833.7 739.5 - 672.9";
        g3_p54 AFFINE Explicit<3> "1203.8 1035.4 - 930.8";
        tzv_p80x3 AFFINE AffineLaw "660.3 616.4 563.4 539.0" OTHER CompressedJacobian "568.8 529.5 479.8 467.6";
        tzv_p40x5 AFFINE AffineLaw "644.8 617.8 - 481.3" OTHER CompressedJacobian "668.3 637.8 - 491.6";
        tzv_g2_p40x3 AFFINE Explicit<2> "1586.0 1473.6 1274.8 1223.1";
    }
    table! { "Prime fields, 192 bits":
        secp192r1 AFFINE AffineLaw "1949.2 1740.9 - 1569.8" OTHER Jacobian "870.4 742.5 - 655.3";
        g2_p96 AFFINE Explicit<2> "1163.3 1043.4 - 944.2" OTHER Weighted "1065.6 948.1 - 849.5";
        g3_p64 AFFINE Explicit<3> "1524.6 1370.9 - 1238.9";
        tzv_p96x3 AFFINE AffineLaw "924.2 850.5 788.0 750.8" OTHER CompressedJacobian "824.5 754.7 692.3 660.8";
        tzv_p48x5 AFFINE AffineLaw "807.0 768.3 - 586.9" OTHER CompressedJacobian "810.0 769.5 - 584.2";
        tzv_g2_p48x3 AFFINE Explicit<2> "1926.5 1763.1 1559.2 1531.8";
    }
    table! { "Prime fields, 256 bits":
        secp256r1 AFFINE AffineLaw "4365.3 3892.8 - 3486.6" OTHER Jacobian "1977.4 1674.2 - 1452.7";
        g2_p128 AFFINE Explicit<2> "2453.8 2199.5 - 1974.3" OTHER Weighted "2151.6 1910.6 - 1712.6";
        g3_p84 AFFINE Explicit<3> "3210.9 2850.2 - 2561.1";
        tzv_p128x3 AFFINE AffineLaw "1920.6 1779.8 1638.1 1541.0" OTHER CompressedJacobian "1738.4 1638.9 1500.9 1397.6";
        tzv_p64x5 AFFINE AffineLaw "1166.1 1097.4 - 831.2" OTHER CompressedJacobian "1175.0 1102.7 - 826.1";
        tzv_g2_p64x3 AFFINE Explicit<2> "2726.3 2516.5 2572.6 2192.5";
    }
    pairings! {
        ss_b239: 1280.8 1226.9 667.7 685.2 1197.8 656.1;
        ss_tzv_b79x3: 840.5 1168.1 633.3 625.4 1239.2 609.0 1062.6 1336.8;
        ss_b307: 2231.7 2141.9 1163.0 1185.5 2376.9 1120.2;
        ss_tzv_b103x3: 1524.1 2123.1 1139.7 1138.5 2359.6 1097.8 1967.1 2421.4;
        ss_b457: 9006.5 8589.1 4692.5 4889.9 8159.3 4403.5;
        ss_tzv_b157x3: 3914.8 5610.5 2960.4 2886.9 5757.0 2864.4 5086.4 6028.8;
    }
    table! { "Supersingular scalar multiplication, affine":
        ss_b239 BINARY AffineLaw "0.193 8.013 - 913.0 673.9 391.3 - - - -";
        ss_tzv_b79x3 BINARY AffineLaw "0.228 3.341 0.029 320.5 235.0 149.5 277.8 213.7 213.7 170.9";
        ss_b307 BINARY AffineLaw "0.309 12.515 - 1720.4 1218.6 716.8 - - - -";
        ss_tzv_b103x3 BINARY AffineLaw "0.286 4.709 0.033 509.1 363.6 218.1 363.6 290.9 254.5 218.1";
        ss_b457 BINARY AffineLaw "1.140 27.510 - 6865.5 4884.6 2871.9 - - - -";
        ss_tzv_b157x3 BINARY AffineLaw "0.555 8.254 0.039 924.3 588.2 420.1 756.3 672.2 504.2 420.1";
    }
}
