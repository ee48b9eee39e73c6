//! The metric of Pelzl, Wollinger, Guajardo and Paar, section 5: shifts and XORs of processor words,
//! which they call atomic operations.

/// The AOPS of a comb product in F_2^`field_bits`. Neither n/4 nor the result is rounded.
pub fn per_multiplication(field_bits: u32, word_bits: u32) -> f64 {
    let words = f64::from(field_bits.div_ceil(word_bits));
    f64::from(word_bits) / 2.0 + (f64::from(field_bits) / 4.0 + 27.0) * words - 7.0
}

/// A group with its formulas. Squarings are free.
#[derive(Clone, Copy)]
pub struct System {
    pub name: &'static str,
    pub genus: u32,
    pub field_bits: u32,
    /// The inversions in an addition, which a doubling has too.
    pub inversions: f64,
    /// The multiplications in an addition.
    pub addition: f64,
    /// The multiplications in a doubling.
    pub doubling: f64,
    /// What an inversion costs in multiplications, by the paper's Table 7.
    pub measured_ratio: f64,
}

const fn system(name: &'static str, genus: u32, inversions: f64, counts: [f64; 2]) -> System {
    let (field_bits, measured_ratio) = [(191, 9.3), (95, 8.2), (63, 6.4)][genus as usize - 1];
    let [addition, doubling] = counts;
    System { name, genus, field_bits, inversions, addition, doubling, measured_ratio }
}

/// The columns of Table 5, for groups of about 2^190 elements.
pub const SYSTEMS: [System; 6] = [
    system("elliptic, affine", 1, 1.0, [2.0, 2.0]),
    system("elliptic, Jacobian", 1, 0.0, [15.0, 5.0]),
    system("elliptic, López–Dahab mixed", 1, 0.0, [9.0, 4.0]),
    system("genus 2", 2, 1.0, [22.0, 20.0]),
    system("genus 3", 3, 1.0, [65.0, 53.0]),
    system("genus 3, h = 1", 3, 1.0, [65.0, 14.0]),
];

impl System {
    /// The AOPS of a scalar multiplication by sliding windows of 4 bits, when an inversion costs
    /// `ratio` multiplications.
    pub fn total(&self, ratio: f64, word_bits: u32) -> f64 {
        let inversion = self.inversions * ratio;
        let per_bit = self.doubling + inversion + 0.2 * (self.addition + inversion);
        f64::from(self.genus * self.field_bits)
            * per_bit
            * per_multiplication(self.field_bits, word_bits)
    }
}

#[test]
fn the_papers_own_counts_give_its_totals() {
    let total = |system: System| system.total(system.measured_ratio, 32).round();
    assert_eq!([5, 3, 1].map(|i| total(SYSTEMS[i])), [619_402.0, 1_049_028.0, 699_060.0]);
}
