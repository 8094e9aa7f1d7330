//! Which group each test of a set is in, and what `--points` makes the group worth.

use foldhash::HashMap;

use super::error::SetError;

pub struct Group {
    /// Empty for the tests that are in no subfolder.
    pub name: String,
    /// `None` makes each of its cases worth one point.
    pub points: Option<f64>,
    pub tests: Vec<usize>,
}

/// Each test is its folders and its file. With no `points`, the groups are the subfolders.
/// Otherwise each test goes to the named group that is deepest among its folders.
pub fn groups<'a>(
    tests: impl Iterator<Item = (&'a [String], &'a [u8])>,
    points: &[(String, f64)],
) -> Result<Vec<Group>, SetError> {
    let mut groups: Vec<Group> = Vec::new();
    for (name, points) in points {
        if groups.iter().any(|earlier| earlier.name == *name) {
            return Err(SetError::GroupTwice { group: name.clone() });
        }
        groups.push(Group { name: name.clone(), points: Some(*points), tests: Vec::new() });
    }
    if !points.is_empty() && points.iter().all(|&(_, points)| points == 0.0) {
        return Err(SetError::NoPoints);
    }
    let mut by_folders = HashMap::default();
    for (index, (folders, file)) in tests.enumerate() {
        let group = *by_folders.entry(folders).or_insert_with(|| {
            if points.is_empty() {
                groups.push(Group { name: folders.join("/"), points: None, tests: Vec::new() });
                return Some(groups.len() - 1);
            }
            let depths = (0..groups.len())
                .filter_map(|group| Some((depth_in(folders, &groups[group].name)?, group)));
            Some(depths.max()?.1)
        });
        let group = group.ok_or_else(|| SetError::TestInNoGroup { file: file.to_owned() })?;
        groups[group].tests.push(index);
    }
    match groups.iter().find(|group| group.tests.is_empty()) {
        Some(empty) => Err(SetError::EmptyGroup { group: empty.name.clone() }),
        None => Ok(groups),
    }
}

/// Where the group's name ends among the folders, if it is among them. A name may have several
/// steps, such as `secret/large`.
pub fn depth_in(folders: &[String], group: &str) -> Option<usize> {
    let steps: Vec<&str> = group.trim_matches('/').split('/').collect();
    folders.windows(steps.len()).rposition(|some| some == steps).map(|start| start + steps.len())
}
