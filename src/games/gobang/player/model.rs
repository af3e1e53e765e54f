//! The weights, with what they make of each pattern worked out once.

use std::ops::Index;
use std::sync::LazyLock;

use super::network::{Accumulator, Network};
use super::patterns::{Pattern, Threat};
use super::policy::{Policy, Prior, SITUATIONS};
use super::weights;

pub struct Model {
    pub network: Network,
    pub policy: Policy,
    pub threats: ByPattern<Threat>,
    pub features: ByPattern<Accumulator>,
    pub priors: [ByPattern<Prior>; SITUATIONS],
}

impl Model {
    pub fn shipped() -> &'static Self {
        static MODEL: LazyLock<Model> =
            LazyLock::new(|| Model::new(weights::NETWORK, weights::POLICY));
        &MODEL
    }

    pub fn new(network: Network, policy: Policy) -> Self {
        let threats = ByPattern::new(Pattern::threat);
        let features = ByPattern::new(|pattern| network.features_of(pattern));
        let priors = std::array::from_fn(|n| ByPattern::new(|pattern| policy.prior_of(pattern, n)));
        Self { network, policy, threats, features, priors }
    }
}

pub struct ByPattern<T>(Box<[T; 1 << 16]>);

impl<T: Copy + Default> ByPattern<T> {
    fn new(entry: impl Fn(Pattern) -> T) -> Self {
        let mut table = vec![T::default(); 1 << 16];
        Pattern::all().for_each(|pattern| table[usize::from(pattern.0)] = entry(pattern));
        Self(table.try_into().ok().expect("there is an entry for each u16"))
    }
}

impl<T> Index<Pattern> for ByPattern<T> {
    type Output = T;

    fn index(&self, pattern: Pattern) -> &T {
        &self.0[usize::from(pattern.0)]
    }
}
