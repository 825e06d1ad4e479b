//! Takes figures in turn and prints them as a Markdown table.

/// The value that this share of `values` does not exceed.
pub fn quantile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}

/// Measures each subject `runs` times, interleaved so that a change in the machine's speed touches all alike.
/// Prints each row's median and range and, with two subjects, the second's median over the first's.
pub fn compare<T, const ROWS: usize>(
    subjects: &[(&str, T)],
    runs: usize,
    rows: [&str; ROWS],
    measure: impl Fn(&T) -> [f64; ROWS],
) {
    let mut samples = vec![Vec::new(); subjects.len()];
    for _ in 0..runs {
        for (taken, (_, subject)) in samples.iter_mut().zip(subjects) {
            taken.push(measure(subject));
        }
    }

    let mut heading: Vec<_> = subjects.iter().map(|(name, _)| *name).collect();
    heading.extend((subjects.len() == 2).then_some("Ratio"));
    println!("| | {} |\n|---|{}", heading.join(" | "), "---|".repeat(heading.len()));
    for (row, label) in rows.iter().enumerate() {
        let spread = |taken: &Vec<[f64; ROWS]>| {
            [0.5, 0.0, 1.0].map(|share| quantile(taken.iter().map(|sample| sample[row]).collect(), share))
        };
        let spreads: Vec<_> = samples.iter().map(spread).collect();
        let mut cells: Vec<_> = spreads.iter().copied().map(cell).collect();
        if let [[first, ..], [second, ..]] = spreads[..] {
            cells.push(if first > 0.0 { format!("{:.3}", second / first) } else { "–".to_owned() });
        }
        println!("| {label} | {} |", cells.join(" | "));
    }
}

fn cell([median, least, most]: [f64; 3]) -> String {
    let places = usize::from(median < 100.0);
    if least == most {
        format!("{median:.places$}")
    } else {
        format!("{median:.places$} ({least:.places$}–{most:.places$})")
    }
}
