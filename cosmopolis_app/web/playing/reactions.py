"""The few kind signs that players and spectators can send. None has words, and none is stored."""

from cosmopolis_app.language.catalogue import later

# By icon, each with what a screen reader says.
REACTIONS = {
    "thumb": later("Well played"),
    "wow": later("Wow"),
    "smile": later("Smile"),
    "heart": later("Thank you"),
    "star": later("Good luck"),
}
