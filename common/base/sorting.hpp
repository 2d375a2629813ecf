// One stable sort for every type. The standard one is compiled anew for each, which cost the page's download 25 KB.
#pragma once

#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

namespace mazechase {

// The indices from 0 to `count`, sorted.
std::vector<std::size_t> stable_order(std::size_t count, const std::function<bool(std::size_t, std::size_t)>& precedes);

template <class Items, class Precedes, class Key>
void sort_stably(Items& items, Precedes precedes, Key key) {
  const auto by_key = [&](std::size_t one, std::size_t other) {
    return precedes(std::invoke(key, items[one]), std::invoke(key, items[other]));
  };
  Items sorted;
  for (const std::size_t index : stable_order(items.size(), by_key)) sorted.push_back(std::move(items[index]));
  items = std::move(sorted);
}

}  // namespace mazechase
