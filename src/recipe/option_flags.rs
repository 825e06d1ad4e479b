//! A flag for each of the author's options, made from their table.

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use memory_match_game::options::{Description, Kind, OPTIONS};
use serde_json::{Value, json};

const NO: &str = "no-";

/// Each option whose flag was given, with its value in a configuration.
#[derive(Default)]
pub struct OptionFlags(pub Vec<(&'static Description, Value)>);

fn argument(option: &Description) -> Arg {
    let flag = Arg::new(option.pointer).long(option.flag.name).help(option.flag.help);
    match option.kind {
        Kind::Switch => flag.action(ArgAction::SetTrue),
        Kind::Number => {
            flag.value_name(format!("{}-{}", option.range.start(), option.range.end())).value_parser(value_parser!(u32))
        }
        Kind::Choice(names) => flag.value_name(names().join("|")),
        _ => flag.value_name("MODE,..").value_delimiter(',').action(ArgAction::Append),
    }
}

fn opposite_name(option: &Description) -> String {
    option.flag.name.strip_prefix(NO).map_or_else(|| [NO, option.flag.name].concat(), str::to_owned)
}

/// Turns a switch back, after a preset or a configuration has turned it.
fn opposite(option: &Description) -> Option<Arg> {
    let flag = Arg::new(opposite_name(option)).long(opposite_name(option)).action(ArgAction::SetTrue);
    matches!(option.kind, Kind::Switch).then(|| flag.hide(true).conflicts_with(option.pointer))
}

fn value(option: &Description, matches: &ArgMatches) -> Option<Value> {
    let id = option.pointer;
    match option.kind {
        Kind::Switch if matches.get_flag(&opposite_name(option)) => Some(json!(option.flag.name.starts_with(NO))),
        Kind::Switch => matches.get_flag(id).then(|| json!(!option.flag.name.starts_with(NO))),
        Kind::Number => matches.get_one::<u32>(id).map(|number| json!(number)),
        Kind::Choice(_) => matches.get_one::<String>(id).map(|name| json!(name.to_lowercase())),
        _ => matches.get_many::<String>(id).map(|modes| modes.cloned().collect()),
    }
}

impl clap::Args for OptionFlags {
    fn augment_args(command: Command) -> Command {
        command.args(OPTIONS.iter().map(argument)).args(OPTIONS.iter().filter_map(opposite))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for OptionFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(OPTIONS.iter().filter_map(|option| Some((option, value(option, matches)?))).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| self.0.extend(given.0))
    }
}
