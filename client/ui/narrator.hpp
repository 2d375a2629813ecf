// Builds a frame's outline from the text that is drawn, so that nothing can be shown and left unsaid.
#pragma once

#include <functional>
#include <string_view>
#include <utility>

#include <optional>
#include "client/ui/outline.hpp"

namespace mazechase::view {

class Narrator {
 public:
  // Text that is drawn, or what a picture means.
  void say(std::string_view words, Box box);
  void add(Outline::Node node);
  // All that `draw` says becomes the node's name, unless it has one already.
  void group(Outline::Node node, const std::function<void()>& draw);
  // For what moves with the actors, or is told in another way.
  void silently(const std::function<void()>& draw);
  void announce(std::string news);
  // What has been said so far is behind a veil.
  void begin_dialog();

  // Begins afresh, since an error in mid-frame may have left a group open.
  Outline take() { return std::exchange(*this, {}).outline_; }

 private:
  // What `draw` says, which then goes no further.
  std::string overhear(const std::function<void()>& draw);

  Outline outline_;
  std::optional<std::string> heard_;  // by the group that is open
};

}  // namespace mazechase::view
