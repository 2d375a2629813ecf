#pragma once

#include <cstdint>
#include <map>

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

  // Over its capacity, it lets go of all that this frame did not use.
  void end_frame() {
    if (items_.size() > capacity_)
      std::erase_if(items_, [&](const auto& item) { return item.second.last_used != frame_; });
    ++frame_;
  }

  void clear() { items_.clear(); }

 private:
  struct Item {
    Value value;
    std::uint64_t last_used = 0;
  };

  std::size_t capacity_;
  std::uint64_t frame_ = 0;
  std::map<Key, Item> items_;
};

}  // namespace mazechase::view
