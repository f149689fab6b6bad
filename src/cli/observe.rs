//! `toolspec observe`.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::args::platform;
use super::input::{self, Exchange, Origin, RecordedAnswer};
use super::terminal::{complain, count, note};
use super::{Failure, Outcome, Status, files};
use crate::check::Options;
use crate::collect::{Exchanged, Ledger, is_success, models_api};
use crate::config::Config;
use crate::guard::Target;
use crate::registry::Platform;
use crate::registry::generated::HTTP;

#[derive(clap::Args)]
pub struct Args {
    /// HAR files, VCR cassettes or logs that hold the responses too, or folders of them; `-` is standard input
    #[arg(value_name = "RECORDING", required = true)]
    recordings: Vec<PathBuf>,
    /// The platform behind hosts that are not the service's own; without it, those are skipped
    #[arg(long, value_parser = platform())]
    platform: Option<&'static Platform>,
    /// What each observation cites: a URL or a title
    #[arg(long, value_name = "TEXT", default_value = "a recorded answer")]
    source: String,
}

pub(super) fn run(args: &Args, config: Config, out: &mut dyn Write) -> Outcome {
    let mut reader = Observer {
        // Only a recording can say where a request went, and with which headers.
        given: Options {
            platform: None,
            model: None,
            default_model: None,
            betas: None,
            api_version: None,
            newer_api_version: None,
            ..config.options
        },
        behind_other_hosts: args.platform,
        ledger: Ledger::default(),
        tally: AnswerCounts::default(),
        status: Status::Clean,
    };
    for path in &args.recordings {
        if files::is_stdin(path) || !path.is_dir() {
            reader.file(path).map_err(Failure::Message)?;
            continue;
        }
        for path in files::under(path) {
            let path = path.map_err(|error| Failure::Message(error.to_string()))?;
            if let Err(cause) = reader.file(&path) {
                note(&format!("skipped {cause}"));
            }
        }
    }
    let file = reader.ledger.observations(&args.source);
    reader.tally.report(file.observations.len());
    if reader.tally.answered == 0 {
        return Err(Failure::Message("the recordings hold no answer of the service".into()));
    }
    out.write_all(file.to_yaml().as_bytes())?;
    Ok(reader.status)
}

struct Observer {
    given: Options,
    behind_other_hosts: Option<&'static Platform>,
    ledger: Ledger,
    tally: AnswerCounts,
    status: Status,
}

#[derive(Default)]
struct AnswerCounts {
    answered: usize,
    disagreements: usize,
    other_hosts: usize,
    incomplete: usize,
    foreign: usize,
    unknown_models: usize,
    unknown_names: BTreeSet<String>,
}

impl Observer {
    fn file(&mut self, path: &Path) -> Result<(), String> {
        input::each_exchange(path, &mut |origin, exchange, answer| {
            self.read(origin, exchange, answer)
        })
        .map_err(|cause| cause.in_file(&files::name(path)))
    }

    fn read(&mut self, origin: &Origin<'_>, exchange: &Exchange<'_>, answer: &RecordedAnswer) {
        let says = |message: &str| origin.unreadable(None, message).in_file(origin.file);
        match self.learn(exchange, answer) {
            Ok(remarks) => remarks.iter().for_each(|remark| note(&says(remark))),
            Err(cause) => {
                complain(&says(&cause));
                self.status = Status::CouldNotRun;
            }
        }
    }

    /// Gives the ways in which the answer differs from what toolspec holds.
    fn learn(
        &mut self,
        exchange: &Exchange<'_>,
        recorded: &RecordedAnswer,
    ) -> Result<Vec<String>, String> {
        let options = exchange.head.options(&self.given);
        if options.is_none() && !models_api::is_asked_by(&exchange.head.url) {
            return Ok(Vec::new());
        }
        let Some(platform) = self.platform(exchange, options.as_ref().and_then(|it| it.platform))
        else {
            self.tally.other_hosts += 1;
            return Ok(Vec::new());
        };
        let (answer, day) = (recorded.body.as_deref().unwrap_or_default(), recorded.day.as_deref());
        match (options, exchange.body.as_ref().map_err(|cause| *cause)?, recorded.status) {
            (Some(options), Some(request), Some(status)) => {
                let options = Options { platform: Some(platform), ..options };
                let exchanged = Exchanged { options, request: &request.text, status, answer };
                let lesson = match exchanged.lesson() {
                    Ok(lesson) => lesson,
                    // A body that is not even JSON says nothing of what the service supports.
                    Err(_) if !is_success(status) => return Ok(Vec::new()),
                    Err(error) => return Err(error.message),
                };
                if lesson.is_foreign {
                    self.tally.foreign += 1;
                    return Ok(Vec::new());
                }
                self.tally.answered += 1;
                self.tally.unknown_names.extend(lesson.unknown_names);
                self.tally.unknown_models += usize::from(lesson.has_unknown_model);
                self.tally.disagreements += usize::from(lesson.disagreement.is_some());
                self.ledger.add(lesson.sightings, day);
                Ok(Vec::from_iter(lesson.disagreement))
            }
            (None, _, Some(200)) if !answer.is_empty() => {
                let Ok(catalogue) = models_api::read(answer, platform) else {
                    self.tally.foreign += 1;
                    return Ok(Vec::new());
                };
                self.tally.answered += 1;
                self.ledger.add(catalogue.sightings, day);
                Ok(catalogue.differences)
            }
            (None, _, Some(300..)) => Ok(Vec::new()),
            _ => {
                self.tally.incomplete += 1;
                Ok(Vec::new())
            }
        }
    }

    /// `None` for a gateway or a mock, unless the user has said what stands behind it.
    fn platform(
        &self,
        exchange: &Exchange<'_>,
        of_route: Option<&'static Platform>,
    ) -> Option<&'static Platform> {
        let Some(of_host) = Target::platform_of_host(&exchange.head.url) else {
            return self.behind_other_hosts;
        };
        // Two hostings of one cloud may share a host, which then stands for one of them.
        let is_other_hosting = |named: &&Platform| {
            named.id.starts_with(of_host.id) && HTTP.hosts.iter().all(|it| it.platform != *named)
        };
        self.behind_other_hosts.filter(is_other_hosting).or(of_route).or(Some(of_host))
    }
}

impl AnswerCounts {
    fn report(&self, observations: usize) {
        for (number, why) in [
            (
                self.other_hosts,
                "with hosts that are not the service's; --platform says what stands behind them",
            ),
            (self.incomplete, "recorded without the request's body or the response"),
            (
                self.foreign,
                "with a success whose body is no message of the service, such as a login page",
            ),
            (
                self.unknown_models,
                "with a model that is not known; name it under [models] in toolspec.toml",
            ),
        ] {
            if number > 0 {
                note(&format!("skipped {} {why}", count(number, "exchange")));
            }
        }
        for name in &self.unknown_names {
            note(&format!(
                "the service accepted {name}, which the registry lacks; [allow] in toolspec.toml lets it through"
            ));
        }
        note(&format!(
            "{} from {}; the service and `check` disagree on {}",
            count(observations, "observation"),
            count(self.answered, "exchange"),
            self.disagreements
        ));
    }
}
