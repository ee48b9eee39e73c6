//! Charts as SVG.

use std::path::Path;

use anyhow::Context;
use plotters::prelude::*;

const COLOURS: [RGBColor; 6] = [
    RGBColor(150, 150, 150),
    RGBColor(0, 114, 178),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(213, 94, 0),
];
const WIDTH: u32 = 820;
const FONT: (&str, u32) = ("sans-serif", 15);

pub struct Chart {
    pub file: &'static str,
    pub title: &'static str,
    /// What the horizontal axis shows.
    pub axis: &'static str,
    pub plot: Plot,
}

type Bar = (String, Vec<f64>);
type Line = (&'static str, Vec<(f64, f64)>);

pub enum Plot {
    /// For each label, one horizontal bar per series.
    Bars {
        series: Vec<&'static str>,
        bars: Vec<Bar>,
    },
    Lines {
        value_axis: &'static str,
        lines: Vec<Line>,
    },
}

fn greatest(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(0.0, f64::max)
}

fn key(colour: RGBColor) -> impl Fn((i32, i32)) -> Rectangle<(i32, i32)> {
    move |(x, y)| Rectangle::new([(x, y - 5), (x + 12, y + 5)], colour.filled())
}

impl Chart {
    pub fn draw(&self, folder: &Path) -> anyhow::Result<()> {
        let path = folder.join(self.file).with_extension("svg");
        let drawn = match &self.plot {
            Plot::Bars { series, bars } => self.draw_bars(&path, series, bars),
            Plot::Lines { value_axis, lines } => self.draw_lines(&path, value_axis, lines),
        };
        drawn.with_context(|| format!("cannot draw {}", path.display()))
    }

    fn draw_lines(&self, path: &Path, value_axis: &str, lines: &[Line]) -> anyhow::Result<()> {
        let points = || lines.iter().flat_map(|(_, points)| points);
        let area = SVGBackend::new(path, (WIDTH, 480)).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .caption(self.title, (FONT.0, 20))
            .margin(12)
            .x_label_area_size(42)
            .y_label_area_size(56)
            .build_cartesian_2d(
                0.0..greatest(points().map(|p| p.0)),
                0.0..greatest(points().map(|p| p.1)) * 1.3,
            )?;
        chart
            .configure_mesh()
            .light_line_style(TRANSPARENT)
            .label_style(FONT)
            .x_desc(self.axis)
            .y_desc(value_axis)
            .draw()?;
        for ((name, points), colour) in lines.iter().zip(COLOURS) {
            let line = PathElement::new(points.clone(), colour.stroke_width(2));
            chart.draw_series([line])?.label(*name).legend(key(colour));
        }
        chart
            .configure_series_labels()
            .position(SeriesLabelPosition::UpperLeft)
            .label_font(FONT)
            .background_style(WHITE)
            .draw()?;
        Ok(area.present()?)
    }

    fn draw_bars(&self, path: &Path, names: &[&str], bars: &[Bar]) -> anyhow::Result<()> {
        // Each label takes one slot per series and one for a gap, counted from the bottom.
        let (stride, labels) = (names.len() + 1, bars.len());
        let slot = |label: usize, series: usize| (labels - label) * stride - series - 1;
        let longest = greatest(bars.iter().flat_map(|(_, values)| values).copied());

        let height = 110 + 9 * (labels * stride) as u32;
        let area = SVGBackend::new(path, (WIDTH, height)).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .caption(self.title, (FONT.0, 20))
            .margin(12)
            .x_label_area_size(42)
            .y_label_area_size(200)
            .build_cartesian_2d(0.0..longest * 1.08, 0..labels * stride + 1)?;
        let label_at = |y: &usize| {
            let label = (0..labels).find(|&label| slot(label, names.len() / 2) == *y);
            label.map(|label| format!("{}\u{a0}\u{a0}", bars[label].0)).unwrap_or_default()
        };
        chart
            .configure_mesh()
            .disable_y_mesh()
            .light_line_style(TRANSPARENT)
            .set_tick_mark_size(LabelAreaPosition::Left, 0)
            .y_labels(labels * stride + 2)
            .y_label_formatter(&label_at)
            .label_style(FONT)
            .x_desc(self.axis)
            .draw()?;
        for (series, (name, colour)) in names.iter().zip(COLOURS).enumerate() {
            let bars = bars.iter().enumerate().map(|(label, (_, values))| {
                let y = slot(label, series);
                Rectangle::new([(0.0, y), (values[series], y + 1)], colour.filled())
            });
            chart.draw_series(bars)?.label(*name).legend(key(colour));
        }
        chart
            .configure_series_labels()
            .position(SeriesLabelPosition::UpperRight)
            .label_font(FONT)
            .background_style(WHITE)
            .draw()?;
        Ok(area.present()?)
    }
}
