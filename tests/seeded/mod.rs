use proptest::{
    prelude::*,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};

/// Seeded, so that a failure comes back on every run.
pub fn for_all<S: Strategy>(strategy: S, test: impl Fn(S::Value)) {
    let config = Config { cases: 2000, ..Config::default() };
    let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[15; 32]);
    let outcome = TestRunner::new_with_rng(config, rng).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap();
}
