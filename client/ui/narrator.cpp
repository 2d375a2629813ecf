#include "client/ui/narrator.hpp"

namespace mazechase::view {

void Narrator::say(std::string_view words, Box box) {
  if (words.empty()) return;
  if (heard_ == nullptr) return outline_.nodes.push_back({.name = std::string(words), .box = box});
  heard_->append(heard_->empty() ? "" : ", ").append(words);
}

void Narrator::group(Outline::Node node, const std::function<void()>& draw) {
  std::string heard;
  std::string* const outer = std::exchange(heard_, &heard);
  try {
    draw();
  } catch (...) {
    heard_ = outer;
    throw;
  }
  heard_ = outer;
  if (node.name.empty()) node.name = std::move(heard);
  if (node.role == Role::text) return say(node.name, node.box);
  outline_.nodes.push_back(std::move(node));
}

void Narrator::silently(const std::function<void()>& draw) {
  const std::size_t nodes = outline_.nodes.size();
  group({.role = Role::heading}, draw);
  outline_.nodes.resize(nodes);
}

void Narrator::announce(std::string news) {
  if (!news.empty()) outline_.news.push_back(std::move(news));
}

void Narrator::begin_dialog() {
  outline_.nodes.clear();
  outline_.is_a_dialog = true;
}

}  // namespace mazechase::view
