// How it feels to steer by a big screen, measured on what the real presenter would draw there at 60 pictures a second.
#pragma once

#include "tests/support/feel.hpp"

namespace mazechase::test {

struct PadFeel {
  // From a swipe to the first picture that has it.
  wire::Duration mean_wait{};
  wire::Duration longest_wait{};
  // The server took the turn for the junction that the screen showed the runner coming to.
  Share landed_as_shown;
};

// Four pads and the screen, each on such a line. They swipe one to five frames before the screen shows them at a turn.
PadFeel measure_pad_feel(const Line& line, int presses);

}  // namespace mazechase::test
