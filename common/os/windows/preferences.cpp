#include "common/os/preferences.hpp"

#include <windows.h>

namespace mazechase::os {

bool wants_less_motion() {
  BOOL animates = TRUE;
  SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
  return animates == FALSE;
}

}  // namespace mazechase::os
