// A cup's table: on a screen, and in a picture to share.
#pragma once

#include "client/session/room_model.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

// It is as high as it needs to be on a phone, and on a big screen no higher than it may be.
Element cup_table(Pass& pass, const RoomModel& room, const wire::CupReport& cup);

// "Ann wins the cup!"
std::string champions_in_words(const wire::CupReport& cup);
// With their crowns.
void draw_champions(Canvas& canvas, Box box, const wire::CupReport& cup, const Palette& palette, double seconds);

// As a PNG file. Throws InputError.
std::string picture_of_cup(const Frame& frame, const wire::CupReport& cup);

}  // namespace mazechase::view
