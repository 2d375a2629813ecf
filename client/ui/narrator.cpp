#include "client/ui/narrator.hpp"

namespace mazechase::view {

void Narrator::say(std::string_view words, Box box) {
  if (words.empty()) return;
  if (!heard_) return outline_.nodes.push_back({.name = std::string(words), .box = box});
  heard_->append(heard_->empty() ? "" : ", ").append(words);
}

void Narrator::add(Outline::Node node) {
  if (node.role == Role::text) return say(node.name, node.box);
  outline_.nodes.push_back(std::move(node));
}

void Narrator::group(Outline::Node node, const std::function<void()>& draw) {
  std::string heard = overhear(draw);
  if (node.name.empty()) node.name = std::move(heard);
  add(std::move(node));
}

void Narrator::silently(const std::function<void()>& draw) {
  const std::size_t nodes = outline_.nodes.size();
  overhear(draw);
  outline_.nodes.resize(nodes);
}

std::string Narrator::overhear(const std::function<void()>& draw) {
  std::optional<std::string> outer = std::exchange(heard_, "");
  draw();
  return std::exchange(heard_, std::move(outer)).value_or("");
}

void Narrator::announce(std::string news) {
  if (!news.empty()) outline_.news.push_back(std::move(news));
}

void Narrator::begin_dialog() {
  outline_.nodes.clear();
  outline_.is_a_dialog = true;
}

}  // namespace mazechase::view
