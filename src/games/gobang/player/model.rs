//! The weights, with what they make of each pattern worked out once.

use std::ops::Index;
use std::sync::OnceLock;

use super::network::{Accumulator, Network};
use super::patterns::{Pattern, Threat};
use super::policy::{Policy, Prior, SITUATIONS};
use super::weights;
use crate::games::gobang::rules::{Colour, Rule};

/// One colour's view of the board.
pub struct Model {
    pub network: Network,
    pub policy: Policy,
    pub threats: ByPattern<Threat>,
    pub features: ByPattern<Accumulator>,
    pub priors: [ByPattern<Prior>; SITUATIONS],
}

impl Model {
    /// Black's and White's models of the [`weights`].
    pub fn shipped_for(rule: Rule) -> [&'static Self; 2] {
        static MODELS: [OnceLock<Model>; 2] = [const { OnceLock::new() }; 2];
        [Colour::Black, Colour::White].map(|colour| {
            let restricted = rule.restricts(colour);
            MODELS[usize::from(restricted)]
                .get_or_init(|| Self::new(weights::NETWORK, weights::POLICY, restricted))
        })
    }

    /// A colour that renju has `restricted` gets nothing from a pattern that looks forbidden.
    pub fn new(network: Network, policy: Policy, restricted: bool) -> Self {
        let patterns = Vec::from_iter(Pattern::all().map(|seen| (seen, seen.usable(restricted))));
        let threats = ByPattern::new(&patterns, Pattern::threat);
        let features = ByPattern::new(&patterns, |pattern| network.features_of(pattern));
        let priors = std::array::from_fn(|situation| {
            ByPattern::new(&patterns, |pattern| policy.prior_of(pattern, situation))
        });
        Self { network, policy, threats, features, priors }
    }
}

pub struct ByPattern<T>(Box<[T; 1 << 16]>);

impl<T: Copy + Default> ByPattern<T> {
    fn new(patterns: &[(Pattern, Pattern)], entry: impl Fn(Pattern) -> T) -> Self {
        let mut table = vec![T::default(); 1 << 16];
        patterns.iter().for_each(|&(seen, usable)| table[usize::from(seen.0)] = entry(usable));
        Self(table.try_into().ok().expect("there is an entry for each u16"))
    }
}

impl<T> Index<Pattern> for ByPattern<T> {
    type Output = T;

    fn index(&self, pattern: Pattern) -> &T {
        &self.0[usize::from(pattern.0)]
    }
}
