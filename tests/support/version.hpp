#pragma once

#include "common/link/version.hpp"

namespace mazechase::test {

inline constexpr wire::Version kV1 = wire::Version::v1;

}  // namespace mazechase::test
