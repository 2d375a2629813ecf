#pragma once

#include "client/screens/stay.hpp"
#include "common/replay/story.hpp"

namespace mazechase::view {

enum class AfterResults : std::uint8_t { stay, lobby, talk, save, leave };

// The standings at the end of a match, over its board.
AfterResults run_results(Pass& pass, const Stay& stay, bool is_new_best, const std::optional<replay::Story>& story);

}  // namespace mazechase::view
