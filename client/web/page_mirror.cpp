#include "client/web/page_mirror.hpp"

#include "common/base/ranges.hpp"

namespace mazechase::web {

namespace {

Script for_script(const view::Outline::Node& node, float scale) {
  Script one = Script::object();
  one.set("role", static_cast<int>(node.role));
  one.set("id", node.id);
  one.set("name", node.name);
  one.set("value", node.value);
  if (node.is_on) one.set("isOn", *node.is_on);
  set_box(one, node.box, scale);
  return one;
}

}  // namespace

void PageMirror::show(view::Outline outline, float scale, wire::Time now) {
  // Scores change with nearly every frame of a match, and nobody listens that fast.
  constexpr std::chrono::milliseconds kRestBetweenChanges{500};
  const auto id = &view::Outline::Node::id;
  const bool is_urgent = outline.focus != shown_.focus || outline.news != shown_.news || !outline.focus.empty() ||
                         !ranges::equal(outline.nodes, shown_.nodes, std::equal_to<>(), id, id);
  if ((outline == shown_ && scale == scale_) || (!is_urgent && now - shown_at_ < kRestBetweenChanges)) return;
  shown_ = std::move(outline);
  scale_ = scale;
  shown_at_ = now;

  const Script nodes = Script::array();
  for (const view::Outline::Node& node : shown_.nodes) nodes.call<void>("push", for_script(node, scale));
  const Script news = Script::array();
  for (const std::string& each : shown_.news) news.call<void>("push", each);
  Script whole = Script::object();
  whole.set("nodes", nodes);
  whole.set("isDialog", shown_.is_a_dialog);
  whole.set("focus", shown_.focus);
  whole.set("news", news);
  script_.call<void>("show", whole);
}

}  // namespace mazechase::web
