// What the person has told their desktop.
#pragma once

namespace mazechase::os {

// Whether they have turned its animations off. It may take a moment, so ask once.
bool wants_less_motion();

}  // namespace mazechase::os
