// Taking off what a link picks up in chats and mail, and writing links so that nothing of theirs is taken for that.
#pragma once

#include <string>
#include <string_view>

namespace mazechase::wire {

// Without the words and the markup around it. An address with no scheme only loses its outer blanks.
std::string link_in(std::string_view pasted);

// A link's path, query and fragment as they were sent: an escaped # is one again, parameters that were added are in the
// query, and the sentence's marks are gone.
std::string target_as_sent(std::string_view target);

// For the last segment of a path, or a fragment. target_as_sent() leaves it as it is.
std::string escaped_for_a_link(std::string_view part);

}  // namespace mazechase::wire
