#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

namespace mazechase::view {

// Where a painter keeps what is slow to make, for as long as frames use it.
template <class KeyType, class Value>
class Shelf {
 public:
  using Key = KeyType;

  explicit Shelf(std::size_t capacity) : capacity_(capacity) {}

  template <class Make>
  const Value& find(const Key& key, Make make) {
    auto found = items_.find(key);
    if (found == items_.end()) found = items_.emplace(key, Item{make()}).first;
    found->second.last_used = frame_;
    return found->second.value;
  }

  // Over its capacity, it lets go of what has been unused for longest, but of nothing that this frame used.
  void end_frame() {
    if (items_.size() > capacity_) {
      const std::uint64_t stale = last_use_of_the_excess();
      std::erase_if(
          items_, [&](const auto& item) { return item.second.last_used <= stale && item.second.last_used != frame_; });
    }
    ++frame_;
  }

  void clear() { items_.clear(); }

 private:
  struct Item {
    Value value;
    std::uint64_t last_used = 0;
  };

  // With a quarter to spare, so that the next frames need not clear out again.
  [[nodiscard]] std::uint64_t last_use_of_the_excess() const {
    std::vector<std::uint64_t> uses;
    uses.reserve(items_.size());
    for (const auto& [key, item] : items_) uses.push_back(item.last_used);
    const auto newest_to_go = uses.end() - 1 - static_cast<std::ptrdiff_t>(capacity_ * 3 / 4);
    std::nth_element(uses.begin(), newest_to_go, uses.end());
    return *newest_to_go;
  }

  std::size_t capacity_;
  std::uint64_t frame_ = 0;
  std::map<Key, Item> items_;
};

}  // namespace mazechase::view
