#include "common/sim/rules/length.hpp"

#include "common/sim/mode.hpp"
#include "common/sim/names.hpp"
#include "common/sim/rules/catalog.hpp"

namespace mazechase::sim {

std::string_view name_of(Length length) { return pick_name(length, "short", "usual", "long"); }

void set_length(Setup& setup, Length length) {
  if (length == Length::brief) setup.mode->shorten(setup.rules);
  if (length == Length::extended) setup.mode->lengthen(setup.rules);
}

std::optional<Length> standard_length_of(const Setup& setup) {
  for (const RuleSet& set : rule_sets()) {
    if (set.rules.name != setup.rules.name) continue;
    for (const Length length : {Length::usual, Length::brief, Length::extended}) {
      Setup candidate{set.rules, setup.mode, {}};
      candidate.rules.hunt.darkness = setup.rules.hunt.darkness;  // a shared screen turns it off
      candidate.rules.seed = setup.rules.seed;
      set_length(candidate, length);
      if (candidate.rules == setup.rules) return length;
    }
  }
  return std::nullopt;
}

}  // namespace mazechase::sim
