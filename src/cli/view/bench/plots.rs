//! Plots as SVG. They have no background, and their colours suit both light and dark pages.

use anyhow::Result;
use plotters::prelude::*;

use super::names::{self, shortened, time};
use crate::bench::results::Series;
use crate::bench::statistics::Estimate;
use crate::cli::view::words::message;
use crate::grader::programs::judge::Verdict;

const WIDTH: u32 = 560;
const GREY: RGBColor = RGBColor(0x76, 0x7F, 0x8B);
const COLOURS: [RGBColor; 6] = [
    RGBColor(0x2F, 0x81, 0xD6),
    RGBColor(0xE0, 0x7B, 0x1F),
    RGBColor(0x2E, 0x9E, 0x6B),
    RGBColor(0xC9, 0x58, 0x9B),
    RGBColor(0x8A, 0x70, 0xD9),
    RGBColor(0xB3, 0x95, 0x1B),
];

fn text() -> TextStyle<'static> {
    ("sans-serif", 17).into_font().color(&GREY)
}

/// A bar for each median, with a line for its interval. `shown` words a value.
pub fn bars(rows: &[(String, Estimate)], axis: &str, shown: fn(f64) -> String) -> Result<String> {
    let mut svg = String::new();
    let area =
        SVGBackend::with_string(&mut svg, (WIDTH, 60 + 44 * rows.len() as u32)).into_drawing_area();
    let most = rows.iter().map(|(_, value)| value.interval[1]).fold(f64::MIN_POSITIVE, f64::max);
    let mut chart = ChartBuilder::on(&area)
        .margin(8)
        .margin_right(32)
        .x_label_area_size(44)
        .build_cartesian_2d(0.0..1.05 * most, 0.0..rows.len() as f64)?;
    chart
        .configure_mesh()
        .disable_mesh()
        .x_labels(5)
        .x_label_formatter(&|&value| number(value))
        .x_desc(axis)
        .axis_style(GREY)
        .label_style(text())
        .draw()?;
    let plot = chart.plotting_area();
    let names = shortened(&Vec::from_iter(rows.iter().map(|(name, _)| name.clone())));
    for (index, (_, Estimate { median, interval: [low, high], .. })) in rows.iter().enumerate() {
        let bottom = (rows.len() - 1 - index) as f64;
        let label = format!("{}: {}", names[index], shown(*median));
        plot.draw(&Text::new(label, (0.0, bottom + 0.92), text()))?;
        plot.draw(&Rectangle::new(
            [(0.0, bottom + 0.15), (*median, bottom + 0.55)],
            COLOURS[0].filled(),
        ))?;
        plot.draw(&PathElement::new(
            [(*low, bottom + 0.35), (*high, bottom + 0.35)],
            COLOURS[1].stroke_width(3),
        ))?;
    }
    area.present()?;
    drop((chart, area));
    Ok(svg)
}

/// Time against size, both on log axes, so that a power is a straight line. A time-out is a cross
/// at the limit, at the end of a dashed line.
pub fn lines(series: &[Series<'_>], key: &str) -> Result<String> {
    let time_out = |series: &Series<'_>| {
        let (size, lost) = series.lost?;
        (lost.judged.verdict == Verdict::TimeLimit).then_some((size, lost.limit))
    };
    let span = |part: fn((f64, f64)) -> f64, room: f64| {
        let points = series.iter().flat_map(|one| one.points.iter().copied().chain(time_out(one)));
        let values = points.map(part);
        let (least, most) = values
            .fold((f64::MAX, 0.0f64), |(least, most), value| (least.min(value), most.max(value)));
        (least.max(1e-6) / room..most.max(1e-6) * room).log_scale()
    };
    let mut svg = String::new();
    let longest = series.iter().map(|one| &one.points).max_by_key(|points| points.len());
    let sizes = longest.into_iter().flatten().map(|point| point.0).collect();
    let legend_height = 20 * series.len() as u32 + 4;
    let area = SVGBackend::with_string(&mut svg, (WIDTH, 300 + legend_height)).into_drawing_area();
    let mut chart = ChartBuilder::on(&area)
        .margin(12)
        .margin_top(legend_height)
        .x_label_area_size(44)
        .y_label_area_size(84)
        .build_cartesian_2d(
            span(|point| point.0, 1.15).with_key_points(sizes),
            span(|point| point.1, 2.0),
        )?;
    chart
        .configure_mesh()
        .light_line_style(TRANSPARENT)
        .bold_line_style(GREY.mix(0.25))
        .x_label_formatter(&|&size| number(size))
        .y_label_formatter(&|&value| {
            if value < 1.0 {
                format!("{} µs", number(value * 1e3))
            } else {
                format!("{} ms", number(value))
            }
        })
        .x_desc(key)
        .y_desc(message!("plot-time"))
        .axis_style(GREY)
        .label_style(text())
        .draw()?;
    let labels = shortened(&Vec::from_iter(series.iter().map(|one| names::timed(&one.timed))));
    for ((index, (one, name)), colour) in
        (0..).zip(series.iter().zip(labels)).zip(COLOURS.iter().cycle())
    {
        let (last, line) = (one.points.last().copied(), colour.stroke_width(2));
        chart.draw_series(
            LineSeries::new(one.points.iter().copied(), line.filled()).point_size(3),
        )?;
        if let Some(end) = time_out(one) {
            let before = one.points.iter().copied().rfind(|point| point.0 < end.0);
            chart.draw_series(DashedLineSeries::new(
                before.into_iter().chain([end]),
                6,
                5,
                line,
            ))?;
            chart.draw_series([Cross::new(end, 6, line)])?;
        }
        let words = match (one.lost, last) {
            (None, Some((_, last))) => message!("plot-up-to", name = name, time = time(last)),
            _ => format!("{name}: {}", names::growth(one, key).unwrap_or_default()),
        };
        area.draw(&Rectangle::new([(4, 20 * index + 7), (24, 20 * index + 11)], colour.filled()))?;
        area.draw(&Text::new(words, (32, 20 * index + 3), text()))?;
    }
    area.present()?;
    drop((chart, area));
    Ok(svg)
}

/// With no zeros after the last digit that matters.
fn number(value: f64) -> String {
    format!("{value:.4}").trim_end_matches('0').trim_end_matches('.').to_owned()
}
