// What the screens are set in: pages and dialogs, which fit themselves to the window.
#pragma once

#include <functional>
#include <string>
#include "client/shell/screen.hpp"

namespace mazechase::view {

inline constexpr std::size_t kLongestTypedPassword = wire::kMaxPasswordBytes;

// A faint maze.
void draw_backdrop(Canvas& canvas);
// The middle of the window, of that size if there is room.
Box page_area(const Canvas& canvas, Vec size);
float title_size(const Canvas& canvas);
// Side by side where there is room, and else one below the other.
Element two_columns(Element first, Element second);

// Only the body scrolls.
struct Page {
  std::string id;
  std::string heading;
  float width = 560;
  Element beside_heading;
  Element above;
  Element body;
  Element below;
};
// False if the player goes back.
bool show_page(Pass& pass, const Page& page);

// A card in the middle, over whatever is drawn.
struct Dialog {
  std::string id;
  std::string heading;
  float width = 440;
  Colour colour = kInk;
  Element body;
  Element buttons;
};
void show_dialog(Pass& pass, const Dialog& dialog);

// A dialog for while something takes its time. True if the player gives up.
bool waiting_dialog(Pass& pass, const std::string& heading, const std::string& detail, const std::string& give_up);

enum class Answer : std::uint8_t { none, no, yes };

// The way out has the focus.
Answer confirm_dialog(Pass& pass, const Question& question);

struct Trouble {
  std::string heading;
  Message sentence;
  std::string remedy = tr("Try again");
  bool is_locked = false;  // then it asks for a password
};

// Says what went wrong, with a way back. True if the player chooses the remedy.
bool trouble_dialog(Pass& pass, const Trouble& trouble, std::string& password);

}  // namespace mazechase::view
