//! A published curve of each later family, completed from its seed, and compiled in a crate outside
//! the workspace. Its pairing must have PARI's value, and cost no more than the papers' best.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::{repository, run};

struct Published {
    family: &'static str,
    x: &'static str,
    /// The low 128 bits of the last ground coordinate of e(G1, G2). In PARI/GP 2.15, with the points,
    /// the tower and the power of the completed file, that is
    /// `elltatepairing(E, P, Q, r)^((p^k - 1)/r * engine_power)`.
    value: u128,
    /// The published products in F_p of the Miller loop and of the final exponentiation.
    /// docs/families.md gives their sources.
    best: [u64; 2],
    /// Ours for those, and for the subgroup tests of G2 and GT. Products by constants count too.
    bounds: [u64; 4],
}

const CURVES: [Published; 5] = [
    Published {
        family: "bls24",
        x: "-2^32 + 2^30 + 2^21 + 2^20 + 1",
        value: 0x3c28bde0e86c2b9d15bcf55adc985393,
        best: [9_987, 18_732],
        bounds: [10_136, 17_150, 2_330, 2_524],
    },
    Published {
        family: "bls48",
        x: "-1 + 2^7 - 2^10 - 2^30 - 2^32",
        value: 0x44fb60324673d74cd8c239799b6b43fc,
        best: [29_673, 111_506],
        bounds: [31_020, 112_033, 7_479, 8_622],
    },
    Published {
        family: "kss16",
        x: "-2^34 + 2^27 - 2^23 + 2^20 - 2^11 + 1",
        value: 0x5002763350fc8c5f7f1ea4ddb5c93e23,
        best: [7_981, 18_486],
        bounds: [8_726, 16_429, 6_089, 3_345],
    },
    Published {
        family: "kss18",
        x: "-(2^64 + 2^51 - 2^46 - 2^12)",
        value: 0x405fa0c4a6f4c759d60dea78d055b3ce,
        best: [13_901, 17_578],
        bounds: [13_654, 17_430, 2_983, 2_943],
    },
    Published {
        family: "bw6",
        x: "0x8508c00000000001",
        value: 0x6a35c8e27846d945349fd85d722cc1f3,
        best: [7_471, 4_764],
        bounds: [7_801, 3_963, 2_235, 1_471],
    },
];

/// Prints a line for each curve: its value, and then its four counts. All runs on the counted field,
/// so that each formula is compiled once.
const PROGRAM: &str = r#"
use abelia::prelude::*;
use abelia::{Counted, Counts};

fn products<T>(work: impl FnOnce() -> T) -> (T, u64) {
    let (result, counts) = Counts::of(work);
    (result, counts.multiplications + counts.squarings + counts.constant_products)
}

macro_rules! measure {
    ($($curve:ident)*) => {
        $(pub mod $curve;)*

        fn main() {$({
            type F = Counted<$curve::Fq>;
            type E = $curve::EngineOver<F>;
            type G2 = $curve::G2Over<F>;
            type Gt = $curve::GtOver<F>;
            let p = <E as PairingEngine>::G1Affine::generator();
            let q = <E as PairingEngine>::G2Affine::generator();
            let (f, miller) = products(|| E::miller_loop([(p, q)]));
            let (e, last) = products(|| E::final_exponentiation(&f));
            assert!(e == Gt::generator());

            let point = *G2::generator().ambient();
            let (in_g2, g2) = products(|| G2::new(point).is_ok());
            let (in_gt, gt) = products(|| Gt::new(*e.ambient()).is_ok());
            assert!(in_g2 && in_gt);
            // Half of the neighbours of x are on the twist, and none of those is in G2.
            let mut neighbours = (1..=u8::MAX).map(|change| {
                let mut bytes = q.to_bytes().as_ref().to_vec();
                *bytes.last_mut().unwrap() ^= change;
                <E as PairingEngine>::G2Affine::from_bytes(&bytes).unwrap_err()
            });
            assert!(neighbours.any(|error| matches!(error, abelia::Error::NotInSubgroup)));

            let top = e.ambient().value();
            let bytes = (0..).map_while(|i| top.ground_coordinate(i)).last().unwrap().to_be_bytes();
            let value = u128::from_be_bytes(*bytes.last_chunk().unwrap());
            println!("{value} {miller} {last} {g2} {gt}");
        })*}
    };
}
"#;

#[test]
#[ignore = "it builds a second copy of the library and five large curves, so `.ci/catalog` runs it"]
fn published_curves_have_the_values_of_pari_and_the_counts_of_the_papers() {
    let directory = tempfile::tempdir().unwrap();
    let (at, root) = (directory.path(), repository("").canonicalize().unwrap());
    // The profile and the folder of the other test of this kind, which then share the library.
    let manifest = format!(
        "[package]\nname = \"families\"\nedition = \"2024\"\n[workspace]\n\
         [dependencies]\nabelia = {{ path = {root:?} }}\n\
         [profile.dev]\ndebug = false\nincremental = false\n"
    );
    fs::write(at.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root.join("Cargo.lock"), at.join("Cargo.lock")).unwrap();
    fs::create_dir(at.join("src")).unwrap();
    for Published { family, x, .. } in CURVES {
        let draft = json!({"name": family, "family": {"name": family, "x": x}}).to_string();
        let module = run("emit - --complete --no-laws", &draft).unwrap();
        fs::write(at.join(format!("src/{family}.rs")), module).unwrap();
    }
    let names = CURVES.map(|curve| curve.family).join(" ");
    fs::write(at.join("src/main.rs"), format!("{PROGRAM}\nmeasure!({names});\n")).unwrap();

    let output = Command::new(env!("CARGO"))
        .args(["run", "--offline", "--target-dir"])
        .arg(format!("{}/own-curves", env!("CARGO_TARGET_TMPDIR")))
        .current_dir(at)
        .output()
        .unwrap();
    let [report, errors] = [&output.stdout, &output.stderr].map(|s| String::from_utf8_lossy(s));
    assert!(output.status.success(), "{report}\n{errors}");
    assert_eq!(report.lines().count(), CURVES.len());
    for (line, Published { family, value, best, bounds, .. }) in report.lines().zip(CURVES) {
        let (found, counts) = line.split_once(' ').unwrap();
        assert_eq!(found, value.to_string(), "{family}");
        let counts = Vec::from_iter(counts.split(' ').map(|n| n.parse::<u64>().unwrap()));
        assert!(counts.iter().zip(bounds).all(|(count, bound)| *count <= bound), "{report}");
        assert!(100 * (counts[0] + counts[1]) <= 105 * (best[0] + best[1]), "{family}: {line}");
        assert!(100 * counts[1] <= 105 * best[1], "{family}: {line}");
    }
}
