#pragma once

#include <map>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace mazechase::server {

using Environment = std::map<std::string, std::string>;

// Gives each option that has no flag its value from MAZECHASE_<NAME>, or else from the TOML file that --config names.
// CLI11 could read both, but ranks the file above the environment, and its TOML is only a likeness.
// Throws CLI::ValidationError, naming the source, for an unknown key or a bad value.
// Returns the MAZECHASE_ variables that are no setting. They are no error, because Kubernetes makes some.
std::vector<std::string> apply_environment_and_file(CLI::App& app, const Environment& environment);

}  // namespace mazechase::server
