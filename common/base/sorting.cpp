#include "common/base/sorting.hpp"

#include <algorithm>
#include <numeric>

namespace mazechase {

std::vector<std::size_t> stable_order(std::size_t count,
                                      const std::function<bool(std::size_t, std::size_t)>& precedes) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), precedes);
  return order;
}

}  // namespace mazechase
