// Variables as Docker, Kubernetes, systemd and Windows editors really hand them over.
#pragma once

#include <map>
#include <optional>
#include <string>

namespace mazechase::server {

using Environment = std::map<std::string, std::string>;

inline constexpr std::string_view kVariablePrefix = "MAZECHASE_";

// Those that are meant for this program, under their proper names, and without the ones that Kubernetes makes for a
// Service of its name.
Environment own_variables(const Environment& environment);

// What was meant, without the quotes and line ends that some tools leave on. Nothing if it counts as not set. Throws
// CLI::ValidationError for what a tool should have filled in, and for a secret that was lost on the way.
enum class Secrecy : bool { plain, secret };
std::optional<std::string> value_meant(const std::string& name, const std::string& raw, Secrecy secrecy);

// Whether a name that is no setting was probably meant to lock the server.
bool is_like_a_password(const std::string& name);

}  // namespace mazechase::server
