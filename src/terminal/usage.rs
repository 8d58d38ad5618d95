//! Parses the command line, with the catalogue's words in place of clap's own.

use std::error::Error;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};

use super::arguments::Arguments;
use crate::text::{say, sentences};

/// The arguments, or what is wrong with them. Help and the version are printed here, and end the run.
pub fn parse(arguments: Vec<OsString>) -> Result<Arguments, String> {
    let flag = |name: &'static str, short, action, help: String| {
        Arg::new(name).long(name).short(short).action(action).help(help)
    };
    let command = Arguments::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(
            flag("help", 'h', ArgAction::Help, say!(usage.help))
                .global(true)
                .help_heading(heading(say!(usage.options))),
        )
        .arg(flag("version", 'V', ArgAction::Version, say!(usage.version)));
    let mut command = translated(command).mut_subcommands(translated);
    command.build();
    let matches = command
        .mut_subcommand("help", |help| help.about(say!(usage.help)))
        .try_get_matches_from(arguments);
    matches.and_then(|matches| Arguments::from_arg_matches(&matches)).map_err(|error| {
        match error.kind() {
            ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => error.exit(),
            _ => sentences(&[complaint(&error) + ".", suggestion(&error), say!(usage.see_help)]),
        }
    })
}

fn translated(command: Command) -> Command {
    let with_heading = |argument: Arg| {
        let name =
            if argument.is_positional() { say!(usage.arguments) } else { say!(usage.options) };
        argument.help_heading(heading(name))
    };
    let template = format!(
        "{{about-with-newline}}\n{}: {{usage}}\n\n{{all-args}}{{after-help}}",
        say!(usage.usage)
    );
    command
        .help_template(template)
        .subcommand_help_heading(heading(say!(usage.commands)))
        .mut_args(with_heading)
}

fn heading(text: String) -> &'static str {
    text.leak()
}

fn complaint(error: &clap::Error) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    match (error.kind(), error.source()) {
        (ErrorKind::ValueValidation, Some(cause)) => {
            say!(usage.bad_value, value, argument, cause = cause.to_string())
        }
        (ErrorKind::InvalidValue, _) => say!(usage.no_value, argument),
        (ErrorKind::UnknownArgument, _) => say!(usage.unknown, argument),
        (ErrorKind::InvalidSubcommand, _) => {
            say!(usage.unknown, argument = part(ContextKind::InvalidSubcommand))
        }
        (ErrorKind::ArgumentConflict, _) => {
            say!(usage.conflict, argument, other = part(ContextKind::PriorArg))
        }
        (ErrorKind::MissingRequiredArgument, _) => say!(usage.missing, argument),
        _ => say!(usage.bad_arguments),
    }
}

fn suggestion(error: &clap::Error) -> String {
    let likely =
        error.get(ContextKind::SuggestedArg).or(error.get(ContextKind::SuggestedSubcommand));
    likely.map(|it| say!(usage.did_you_mean, argument = it.to_string())).unwrap_or_default()
}
