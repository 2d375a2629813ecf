#pragma once

#include <memory>
#include <type_traits>
#include <utility>

namespace mazechase::view {

// Like std::function, but its copies share what it has captured. Elements capture each other, and are copied in every
// frame, so with std::function each copy would be of a whole tree.
template <class Result, class... Arguments>
class SharedFunction {
 public:
  SharedFunction() = default;
  template <class Callable, class = std::enable_if_t<std::is_invocable_v<const Callable&, Arguments...>>>
  SharedFunction(Callable callable) : target_(static_cast<const Target*>(new Holder<Callable>(std::move(callable)))) {}

  Result operator()(Arguments... arguments) const { return target_->call(arguments...); }
  explicit operator bool() const { return target_ != nullptr; }

 private:
  struct Target {
    virtual ~Target() = default;
    virtual Result call(Arguments... arguments) const = 0;
  };

  template <class Callable>
  struct Holder final : Target {
    explicit Holder(Callable callable) : callable(std::move(callable)) {}
    Result call(Arguments... arguments) const override { return static_cast<Result>(callable(arguments...)); }

    Callable callable;
  };

  // Not by make_shared, which would add a control block's code for each lambda.
  std::shared_ptr<const Target> target_;
};

}  // namespace mazechase::view
