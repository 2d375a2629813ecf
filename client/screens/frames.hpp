// What the screens are set in: pages and dialogs, which fit themselves to the window.
#pragma once

#include "client/screens/screen.hpp"

namespace mazechase::view {

inline constexpr std::size_t kLongestTypedPassword = wire::kMaxPasswordBytes;

// A faint maze.
void draw_backdrop(Canvas& canvas);

// The middle of the window, of that size if there is room.
Box page_area(const Canvas& canvas, float width, float height);
float title_size(const Canvas& canvas);
// Two side by side where there is room, or else one.
int columns_for(const Canvas& canvas);

// Draws the backdrop, the heading and the way back. Returns the column below them.
Box page(Pass& pass, const std::string& heading, float width);
// The same for a page within a screen, whose way back closes only the page.
struct InnerPage {
  Box column;
  bool goes_back = false;
};
InnerPage inner_page(Pass& pass, const std::string& heading, float width);
// The strip that the heading of a page of that width stands in.
Box heading_bar(const Canvas& canvas, float width);

// The width that a dialog's inside will have.
float dialog_width(const Canvas& canvas, float wanted);
// A card in the middle, over whatever is drawn. Returns its inside, below the heading: that size, if there is room.
Box dialog(Canvas& canvas, const std::string& heading, Vec size, Colour colour = kInk);

// A dialog for while something takes its time. True if the player gives up.
bool waiting_dialog(Pass& pass, const std::string& heading, const std::string& detail, const std::string& give_up);

struct Question {
  std::string heading;
  std::string warning;
  std::string deed;
  std::string way_out = "Cancel";
};

enum class Answer : std::uint8_t { none, no, yes };

// Before something that cannot be undone. The way out has the focus.
Answer confirm_dialog(Pass& pass, const Question& question);

struct Trouble {
  std::string heading;
  std::string sentence;
  std::string remedy = "Try again";
  bool is_locked = false;  // then it asks for a password
};

// Says what went wrong, with a way back. True if the player chooses the remedy.
bool trouble_dialog(Pass& pass, const Trouble& trouble, std::string& password);

}  // namespace mazechase::view
