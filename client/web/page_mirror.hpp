// Hands a frame's outline to page/mirror.ts, when it has changed.
#pragma once

#include "client/ui/outline.hpp"
#include "client/web/script.hpp"

namespace mazechase::web {

class PageMirror {
 public:
  explicit PageMirror(Script script) : script_(std::move(script)) {}

  void show(view::Outline outline, float scale, wire::Time now);

 private:
  Script script_;
  view::Outline shown_;
  float scale_ = 0;
  wire::Time shown_at_;
};

}  // namespace mazechase::web
