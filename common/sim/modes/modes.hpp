// Every mode. To add one, write its file and name it here.
#pragma once

#include "common/sim/mode.hpp"

namespace mazechase::sim {

const Mode& coop();
const Mode& versus();
const Mode& hunt();
const Mode& knockout();
const Mode& rush();

inline auto modes() { return std::array{&coop(), &versus(), &hunt(), &knockout(), &rush()}; }

}  // namespace mazechase::sim
