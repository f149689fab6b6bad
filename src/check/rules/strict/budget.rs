//! The limits that hold for all strict schemas of a request together.

use ahash::AHashSet;

use super::compiled::{Compiled, Outlook, dropping_strict};
use crate::check::context::Context;
use crate::json::Node;
use crate::registry::generated::{features, params, rules};
use crate::registry::{Rule, Support};
use crate::request::schema::subschemas;

/// The service counts only the parameters that these lead to, and none behind a `$ref`.
/// `oneOf` is among them, since the repair writes it as `anyOf`.
const COUNTED_KEYWORDS: [&str; 4] = ["properties", "items", "anyOf", "oneOf"];

struct Budget {
    rule: &'static Rule,
    limit: usize,
    what: &'static str,
    /// Its part of a schema's share.
    counts: for<'s, 'a> fn(&'s Share<'a>) -> &'s [Node<'a>],
}

const BUDGETS: [Budget; 3] = [
    Budget {
        rule: rules::STRICT_TOO_MANY_TOOLS,
        limit: params::STRICT_TOO_MANY_TOOLS_MAX,
        what: "strict tools",
        counts: |share| share.switch.as_slice(),
    },
    Budget {
        rule: rules::STRICT_TOO_MANY_OPTIONAL,
        limit: params::STRICT_TOO_MANY_OPTIONAL_MAX,
        what: "optional parameters in strict schemas",
        counts: |share| &share.optional,
    },
    Budget {
        rule: rules::STRICT_TOO_MANY_UNIONS,
        limit: params::STRICT_TOO_MANY_UNIONS_MAX,
        what: "parameters of a union type in strict schemas",
        counts: |share| &share.unions,
    },
];

const RAISED_BUDGETS: [Budget; 1] =
    [Budget { limit: params::STRICT_TOO_MANY_TOOLS_RAISED_MAX, ..BUDGETS[0] }];

/// What of one schema counts toward the budgets.
#[derive(Default)]
struct Share<'a> {
    switch: Option<Node<'a>>,
    optional: Vec<Node<'a>>,
    unions: Vec<Node<'a>>,
    /// Each object that has too many optional or union parameters of its own, and their number.
    crowded: Vec<(Node<'a>, usize)>,
}

impl<'a> Share<'a> {
    fn of(compiled: &Compiled<'a>) -> Self {
        let mut share = Self { switch: compiled.switch, ..Self::default() };
        share.count(compiled.schema);
        share
    }

    fn count(&mut self, schema: Node<'a>) {
        let required: AHashSet<&str> =
            schema.items_at("required").filter_map(Node::as_str).collect();
        let mut branching = 0;
        for (name, property) in schema.members_at("properties") {
            let is_optional = !required.contains(name);
            let is_union = property.get("anyOf").or(property.get("oneOf")).is_some()
                || property.get("type").is_some_and(|names| names.len() > 1);
            self.optional.extend(is_optional.then_some(property));
            self.unions.extend(is_union.then_some(property));
            branching += usize::from(is_optional || is_union);
        }
        if branching > params::STRICT_TOO_COMPLEX_MAX {
            self.crowded.push((schema, branching));
        }
        for (keyword, value) in schema.members().filter(|(key, _)| COUNTED_KEYWORDS.contains(key)) {
            subschemas(keyword, value).for_each(|inner| self.count(inner));
        }
    }
}

/// Reports the first thing past each limit, and marks the tools for which there is no room.
pub fn check<'a>(cx: &mut Context<'_, 'a>, all: &mut [Compiled<'a>], subset_in_doubt: bool) {
    let are_raised = cx.target.model.is_some()
        && cx.target.deployment().support(&features::RAISED_STRICT_LIMITS.support) == Support::Yes;
    let budgets: &[Budget] = if are_raised { &RAISED_BUDGETS } else { &BUDGETS };
    let in_doubt = subset_in_doubt && !are_raised;
    let mut shares: Vec<_> =
        all.iter_mut().filter(|it| it.is_counted).map(|it| (Share::of(it), it)).collect();

    let mut exceeded = Vec::new();
    for budget in budgets {
        let counted = shares.iter().flat_map(|(share, _)| (budget.counts)(share));
        if let Some(&first) = counted.clone().nth(budget.limit) {
            exceeded.push((budget, first, counted.count()));
        }
    }
    if exceeded.is_empty() {
        if !subset_in_doubt {
            shares.iter().for_each(|(share, _)| report_crowded(cx, share));
        }
        return;
    }
    let losers = share_out(budgets, &mut shares, in_doubt);
    for (Budget { rule, limit, what, .. }, first, count) in exceeded {
        let fix = (!losers.is_empty()).then(|| dropping_strict(&losers));
        let message = format!("{count} {what} are more than the limit of {limit}");
        cx.report(rule, first, message).doubtful_if(in_doubt).fix(fix);
    }
}

/// Gives room to as many schemas as fit, and returns the `strict` of those that cannot keep it.
fn share_out<'a>(
    budgets: &[Budget],
    shares: &mut [(Share<'a>, &mut Compiled<'a>)],
    in_doubt: bool,
) -> Vec<Node<'a>> {
    // An output format cannot give way. Then come the tools that need no cut, in their order.
    shares.sort_by_key(|(_, compiled)| (compiled.switch.is_some(), compiled.outlook));
    let mut used = vec![0; budgets.len()];
    for (share, compiled) in shares.iter_mut().filter(|(_, it)| it.outlook != Outlook::CannotFit) {
        let with_it: Vec<usize> =
            budgets.iter().zip(&used).map(|(it, used)| used + (it.counts)(share).len()).collect();
        let has_room = budgets.iter().zip(&with_it).all(|(budget, sum)| *sum <= budget.limit);
        let is_decided = match compiled.outlook {
            Outlook::Fits => true,
            Outlook::FitsOnceCut => !in_doubt,
            Outlook::Undecided | Outlook::CannotFit => false,
        };
        if has_room || compiled.switch.is_none() {
            used = with_it;
        } else if is_decided {
            compiled.outlook = Outlook::CannotFit;
        }
    }
    let losers = shares.iter().filter(|(_, it)| it.outlook == Outlook::CannotFit);
    losers.filter_map(|(share, _)| share.switch).collect()
}

fn report_crowded<'a>(cx: &mut Context<'_, 'a>, share: &Share<'a>) {
    for &(object, count) in &share.crowded {
        let message = format!(
            "{count} optional or union parameters in one object may be too complex to compile"
        );
        cx.report(rules::STRICT_TOO_COMPLEX, object, message)
            .fix(share.switch.map(|switch| dropping_strict(&[switch])));
    }
}
