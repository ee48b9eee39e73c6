//! Bar charts as SVG.

use std::path::Path;

use anyhow::Context;
use plotters::prelude::*;

const COLOURS: [RGBColor; 3] =
    [RGBColor(150, 150, 150), RGBColor(0, 114, 178), RGBColor(230, 159, 0)];

/// For each label, one bar per series.
pub struct Chart {
    pub file: &'static str,
    pub title: &'static str,
    pub axis: &'static str,
    pub series: Vec<&'static str>,
    pub bars: Vec<(String, Vec<f64>)>,
}

impl Chart {
    pub fn draw(&self, folder: &Path) -> anyhow::Result<()> {
        let path = folder.join(self.file).with_extension("svg");
        self.draw_at(&path).with_context(|| format!("cannot draw {}", path.display()))
    }

    fn draw_at(&self, path: &Path) -> anyhow::Result<()> {
        // Each label takes one slot per series and one for a gap, counted from the bottom.
        let (stride, labels) = (self.series.len() + 1, self.bars.len());
        let slot = |label: usize, series: usize| (labels - label) * stride - series - 1;
        let longest = self.bars.iter().flat_map(|(_, values)| values).copied().fold(0.0, f64::max);

        let height = 110 + 9 * (labels * stride) as u32;
        let area = SVGBackend::new(path, (820, height)).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .caption(self.title, ("sans-serif", 20))
            .margin(12)
            .x_label_area_size(42)
            .y_label_area_size(200)
            .build_cartesian_2d(0.0..longest * 1.08, 0..labels * stride + 1)?;
        let label_at = |y: &usize| {
            let label = (0..labels).find(|&label| slot(label, self.series.len() / 2) == *y);
            label.map(|label| self.bars[label].0.clone()).unwrap_or_default()
        };
        chart
            .configure_mesh()
            .disable_y_mesh()
            .max_light_lines(0)
            .set_tick_mark_size(LabelAreaPosition::Left, 0)
            .y_labels(labels * stride + 2)
            .y_label_formatter(&label_at)
            .label_style(("sans-serif", 15))
            .x_desc(self.axis)
            .draw()?;
        for (series, (name, colour)) in self.series.iter().zip(COLOURS).enumerate() {
            let bars = self.bars.iter().enumerate().map(|(label, (_, values))| {
                let y = slot(label, series);
                Rectangle::new([(0.0, y), (values[series], y + 1)], colour.filled())
            });
            let key = move |(x, y)| Rectangle::new([(x, y - 5), (x + 12, y + 5)], colour.filled());
            chart.draw_series(bars)?.label(*name).legend(key);
        }
        chart
            .configure_series_labels()
            .position(SeriesLabelPosition::UpperRight)
            .label_font(("sans-serif", 15))
            .background_style(WHITE)
            .draw()?;
        Ok(area.present()?)
    }
}
