#include "common/sim/rules/catalog.hpp"

#include "common/base/input_error.hpp"
#include "common/sim/modes/modes.hpp"

namespace mazechase::sim {

void refuse_name(std::string_view what, std::string_view name, const std::vector<std::string>& choices) {
  std::string message = "there is no " + std::string(what) + " '" + std::string(name) + "'; choose from";
  for (const std::string& choice : choices) message += (&choice == choices.data() ? " " : ", ") + choice;
  throw InputError(message);
}

std::vector<std::string> rule_set_names() {
  std::vector<std::string> names;
  for (const RuleSet& set : rule_sets()) names.push_back(set.rules.name);
  return names;
}

std::vector<std::string> mode_names() {
  std::vector<std::string> names;
  for (const Mode* mode : modes()) names.emplace_back(mode->traits().name);
  return names;
}

const RuleSet& rule_set_named(std::string_view name) {
  for (const RuleSet& set : rule_sets()) {
    if (set.rules.name == name) return set;
  }
  refuse_name("rule set", name, rule_set_names());
}

const Mode& mode_named(std::string_view name) {
  for (const Mode* mode : modes()) {
    if (mode->traits().name == name) return *mode;
  }
  refuse_name("mode", name, mode_names());
}

std::string_view default_rules_of(std::string_view mode) { return mode_named(mode).traits().default_rules; }

}  // namespace mazechase::sim
