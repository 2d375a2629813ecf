// The colours, sizes of text and spacings that every screen shares.
#pragma once

#include "client/ui/geometry.hpp"

namespace mazechase::view {

inline constexpr Colour kWhite{255, 255, 255};
inline constexpr Colour kNight = Colour::hex(0x0a0c1f);
inline constexpr Colour kCard = Colour::hex(0x131738);
inline constexpr Colour kControl = Colour::hex(0x1e2452);
inline constexpr Colour kRule = Colour::hex(0x323a78);
inline constexpr Colour kInk = Colour::hex(0xeef0ff);
inline constexpr Colour kDim = Colour::hex(0x99a1cf);
inline constexpr Colour kGold = Colour::hex(0xffd35c);
inline constexpr Colour kSky = Colour::hex(0x58c7ff);
inline constexpr Colour kGood = Colour::hex(0x6be3a4);
inline constexpr Colour kBad = Colour::hex(0xff6b7a);

inline constexpr float kTitleText = 32;
inline constexpr float kHeadingText = 20;
inline constexpr float kBodyText = 18;
inline constexpr float kNoteText = 17;
inline constexpr float kSmallText = 14;
inline constexpr float kTinyText = 12;
inline constexpr float kLineSpacing = 1.45F;

// No control is lower or narrower than this, so that a thumb can hit it.
inline constexpr float kThumb = 44;
inline constexpr float kRowHeight = 46;
inline constexpr float kMainButtonHeight = 56;
inline constexpr float kTightGap = 6;
inline constexpr float kGap = 10;
inline constexpr float kColumnGap = 24;
inline constexpr float kPadding = 16;  // from a control's edge to its text
inline constexpr float kRadius = 12;

}  // namespace mazechase::view
