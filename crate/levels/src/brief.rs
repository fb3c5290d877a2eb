//! What is asked of the levels in one run.

use crate::idea::Idea;

#[derive(clap::Args)]
pub(crate) struct Brief {
    /// What a level must be impossible without; give it again for more
    #[arg(long = "idea", value_name = "IDEA", default_value = "chain")]
    pub(crate) ideas: Vec<Idea>,
    /// The par to aim for
    #[arg(long, default_value_t = 40)]
    pub(crate) par: u32,
    /// How many loads have no target, and yet must be needed
    #[arg(long, default_value_t = 0)]
    pub(crate) spare: u32,
    /// Favour levels that start with most targets covered
    #[arg(long)]
    pub(crate) nearly_won: bool,
    /// The most states that a level may be able to reach
    #[arg(long, default_value_t = 100_000)]
    pub(crate) budget: usize,
    /// How many levels to start from
    #[arg(long, default_value_t = 20)]
    pub(crate) tries: usize,
    /// Mutations in each try
    #[arg(long, default_value_t = 1500)]
    pub(crate) steps: u32,
    /// The seed of the first try; the same seed and options give the same level
    #[arg(long, default_value_t = 1)]
    pub(crate) seed: u64,
}
