// Which names mean one room, and which belong to a secret.
#pragma once

#include <string>
#include <string_view>

#include "common/link/crypto.hpp"

namespace mazechase::wire {

inline constexpr std::string_view kDefaultRoom = "main";

// The same for all the names that people mean as one room: "Den", "den/", "den!" and "play/den".
std::string room_key(std::string_view name);

// Whether a # between these two begins a secret, as in "den#pizza". In "room #1", "#general" and "C#" it does not.
bool begins_a_secret(std::string_view before, std::string_view after);
// The place of the first # that does, or npos.
std::size_t find_secret_mark(std::string_view name);

// A private room is named after its secret. So a server knows at any time, and with no table, who may open it.
std::string new_secret(Entropy& entropy);
std::string private_room_name(std::string_view secret);
bool is_private_room(std::string_view name);

// These two look through whatever surrounds it, and give "" if it is not there.
std::string find_private_room(std::string_view text);
std::string find_secret_of(std::string_view private_room, std::string_view text);

}  // namespace mazechase::wire
