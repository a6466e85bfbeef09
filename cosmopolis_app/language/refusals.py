"""A sentence for every refusal. None names a city in play, so none can give a hidden card away."""

from cosmopolis_app.language.catalogue import Language, later
from cosmopolis_app.language.games import WORDS
from cosmopolis_app.merging import merged
from cosmopolis_app.refusal import Refusal

_MOVES = {
    "unknown_move": later("That is not a move."),
    "malformed_move": later("That move lacks a proper “{key}”."),
    "not_in_this_game": later("This game has no such move."),
    "no_such_seat": later("There is no such seat at this table."),
    "no_such_region": later("There is no such region."),
    "choose_another_player": later("Choose one of the other players."),
    "round_over": later("The round is over."),
    "bell_has_rung": later("The bell has already rung."),
    "already_ready": later("You have already said that you are ready."),
    "still_arranging": later("Turns start when everyone is ready."),
    "not_your_turn": later("It is not your turn."),
    "not_your_back": later("That city is not on the back of one of your cards."),
    "not_your_front": later("That city is not on the front of one of your cards."),
    "not_in_your_hand": later("That city is not in your hand."),
    "sort_all_fronts": later("A new order must name each of your fronts once."),
    "play_a_card": later("Choose the cards to play."),
    "card_named_twice": later("A card can be played only once."),
    "set_full": later("A set holds five cards at most."),
    "set_too_small": later("A new set needs {least} cards of one region."),
}
_RECORDS = {
    "record_too_big": later("it is larger than {most} MB"),
    "record_empty": later("it is empty"),
    "record_not_json": later("it is not JSON (see line {line}, column {column})"),
    "record_too_deep": later("it is nested too deeply, or has an enormous number in it"),
    "record_format": later('it lacks "format": "{format}"'),
    "record_deck": later('"cities" must be a deck, but {fault}'),
    "record_game": later('"game" must be one of: {games}'),
    "record_players": later('"players" must be a list of names'),
    "record_player_count": later("this game is for {least} to {most} players, not {found}"),
    "record_wrong_deck": later("this game is played only with the deck {deck}"),
    "record_length": later('"options.rounds" must be a whole number, 1 or more'),
    "record_option": later('"options.{option}" must be a list of {count} whole numbers'),
    "record_no_rounds": later('"rounds" must list at least one round'),
    "record_too_many_rounds": later('it lists {found} rounds, but "options.rounds" is {most}'),
    "record_round": later('rounds[{round}] needs a "deck" and "moves", each a list'),
    "record_too_many_moves": later("rounds[{round}] has more than {most} moves"),
    "record_unfinished_round": later("rounds[{round}] is unfinished, yet another round follows it"),
    "record_pins": later('"pins" needs "scored", and "rounds" with an object for each player in each round'),
    "record_pin": later(
        'pins.rounds[{round}][{seat}] may only mark cities that this seat laid down, as "right", "wrong" or '
        '"passed"'
    ),
    "record_card": later("rounds[{round}].deck[{card}] is not a pair of cities"),
    "record_unknown_city": later("the deck of rounds[{round}] has an unknown city, {city}"),
    "record_city_twice": later("the deck of rounds[{round}] has {city} more than once"),
    "record_city_missing": later("the deck of rounds[{round}] lacks {city}: it needs all {all} cities"),
    "record_one_region": later("the deck of rounds[{round}] pairs {down} with {up}, of the same region"),
}
_DECK_FILES = {
    "deck_too_big": later("it is larger than {most} MB"),
    "deck_not_json": later("it is not JSON (see line {line}, column {column})"),
    "deck_format": later('it lacks "format": "{format}"'),
    "deck_id": later("{where} must be 1 to 64 letters, digits or hyphens"),
    "deck_name": later("{where} must be a text of 1 to {most} characters"),
    "deck_count": later("{where} must be a list of {count}, not of {found}"),
    "deck_country": later("{where} must be a country’s two-letter code, such as ES"),
    "deck_degrees": later("{where} must be a number from -{most} to {most}"),
    "deck_yes_or_no": later("{where} must be true or false"),
    "deck_kind": later("{where} must be one of {kinds}"),
    "deck_outline": later("{where} must be a list of {least} to {most} pairs of a latitude and a longitude"),
    "deck_id_twice": later("the id {id} is in it twice"),
    "deck_city_twice": later("{name} is in it twice"),
    "deck_no_focus": later('no place has "focus": true'),
}
_DECKS = {
    "not_a_deck": later("This file is not a deck: {fault}."),
    "no_such_deck": later("There is no such deck. It may have been deleted."),
    "no_such_country": later("No country has the code {code}."),
    "no_cities": later("No place was found in the list."),
    "cities_too_big": later("The list is larger than {most} MB. Save just the places, and try again."),
    "cities_not_text": later(
        "This is not a list of places. Use CSV, text or a workbook, or paste the names."
    ),
    "too_many_cities": later("A list can have {most} places at most."),
    "too_few_points": later("That takes {least} to {most} points, and an area’s must not lie in one line."),
    "too_many_decks": later("You can have {most} decks at most. Delete one that you no longer need."),
    "deck_changed": later("The deck was changed in another window just now. Please try again."),
    "deck_full": later("All 84 places are to be learnt already. Drop one first."),
    "in_deck_already": later("{name} is one of the places to learn already."),
    "guessing_running": later("Everyone is guessing. End that round first."),
    "guesses_are_in": later("The guesses had closed, so that tap didn’t count."),
    "once_a_day": later("Today’s deal is played only once. There is a new one tomorrow."),
    "too_many_reactions": later("Wait a moment before you send another."),
    "race_running": later("The class is racing with this deck. End the race first."),
    "last_focus": later("A deck needs at least one place to learn."),
    "no_such_city": later("That place is no longer in this deck."),
    "region_name_taken": later("Another region has that name."),
    "not_a_place": later("Type the latitude and the longitude, such as 50.94, 6.96."),
}
_ROOMS = {
    "malformed_request": later("That didn’t make sense to the server, so nothing changed."),
    "not_saved": later("The server couldn’t save that, so nothing changed. Please try again."),
    "no_cookie": later("Cosmopolis needs one cookie to know your seat. Allow cookies, then reload the page."),
    "empty_code": later("Type your code first."),
    "not_a_code": later("A code has 5 letters, and no vowels or numbers. Check it and try again."),
    "no_such_room": later("There is no room or class with the code {code}. Check it and try again."),
    "room_locked": later("The host has locked this room. Ask them to unlock it."),
    "room_full": later("This room is full: all {seats} seats are taken. You can still watch."),
    "removed": later("The host has removed you from this room."),
    "not_in_room": later("You are not in this room."),
    "host_only": later("Only the host can do that."),
    "not_yourself": later("To go, press Leave."),
    "no_such_member": later("That player is no longer here."),
    "no_such_setting": later("That is not one of the choices."),
    "clock_range": later("The turn clock is off, or {least} to {most} seconds."),
    "game_running": later("A game is being played. That has to wait until it ends."),
    "no_game": later("No game is being played here."),
    "too_few_players": later("This game needs {least} players. Invite someone, or add a bot."),
    "too_many_players": later("This game is for {most} players at most. Remove a bot, or let someone watch."),
    "wrong_deck": later(
        "This game needs the linking cities, and only “Cities of the world” has them. Choose that deck, or "
        "another game."
    ),
    "seat_moved": later("Your seat is on another device now. Open its link here to bring it back."),
    "no_such_seat_link": later("This link leads to no seat. Ask the room’s host to reseat you."),
    "seat_in_use": later("Only the seat of a player who is away can be moved."),
    "not_a_watcher": later("A seat can go only to someone who is watching, on a device of their own."),
    "not_a_slow_game": later("You can ask for a stand-in only in a slow game."),
    "empty_name": later("A name needs at least one letter or number."),
    "long_name": later("A name can have {most} characters at most."),
    "name_taken": later("Someone here already has that name."),
    "not_seated": later("You are watching this game, so you can’t make moves."),
    "too_late": later("The table had moved on, so that tap didn’t count."),
    "too_many_moves": later("That is enough arranging and offering for one round."),
    "not_waiting": later("The table isn’t being kept waiting."),
    "no_such_game": later("There is no such finished game, or it was played in a room that you were not in."),
    "no_hints": later("Hints are switched off at this table."),
    "no_upload": later("Choose a game record first."),
    "follow_the_guide": later("Not that one yet: do what the guide says."),
    "no_finished_round": later("There is a record once a round has finished."),
}
_LIMITS = {
    "too_many_guesses": later("Too many wrong codes were tried. Try again later, or use a personal code."),
    "too_many_rooms": later("You can make {most} rooms in a day. Play again in one that you have."),
    "too_many_classes": later("You can have {most} classes at most. Delete one that you no longer need."),
    "too_many_places": later("Too many rooms and classes were made from this network. Try again later."),
    "too_many_visitors": later("No more than {most} people can come in here."),
    "too_fast": later("That was too much at once, so some of it didn’t count. Wait a few seconds."),
    "too_much_waiting": later("The server is still working on your earlier requests. Try again in a moment."),
    "server_busy": later("The server is too busy for that just now. Try again in a moment."),
    "message_too_big": later("That was too long to send, so nothing changed."),
    "upload_too_big": later("That file is larger than {most} MB."),
    "other_origin": later("This came from another site’s page, so it was refused."),
    "password_needed": later("Making a room or a class here needs a password."),
    "wrong_password": later("That is not the password. Ask whoever runs this server."),
    "too_many_passwords": later("Too many wrong passwords were tried. Try again later."),
}
_LISTS = {
    "list_too_big": later("The list is larger than {most} MB. Save just the names and ids, and try again."),
    "list_unpacks_too_big": later("The workbook unpacks to more than {most} MB. Save just the class list."),
    "list_too_long": later("The list has more than {most} pupils, which is the most that a class can hold."),
    "list_empty": later("The list is empty."),
    "list_no_pupils": later("No pupils’ names were found in the list."),
    "list_not_text": later("This is not a class list. Use CSV, text or a workbook, or paste the names."),
    "list_web_page": later(
        "This file is a web page or XML, whatever its name says. Open it in a spreadsheet program and save "
        "it as xlsx or CSV, or paste the names."
    ),
    "list_not_workbook": later(
        "This file is no workbook, or it is damaged, has a password, or its cells spread too far. Save the "
        "list as CSV, or paste the names."
    ),
    "list_far_cell": later(
        "A sheet is filled as far as column {column} and row {row}. Delete what lies far from the list, or "
        "paste the names."
    ),
    "list_no_such_sheet": later("There is no such sheet. The workbook has: {sheets}."),
    "list_no_sheets": later("This is a text file, which has no sheets."),
}
_CLASSES = {
    "no_such_class": later("There is no such class. Check the code with your teacher."),
    "not_a_personal_code": later("A personal code has 12 letters, and no vowels or numbers. Check it."),
    "no_such_pupil_code": later("Nobody has that personal code. Check each letter, or ask your teacher."),
    "no_such_key": later("This key opens no class. It may have been replaced, or the class deleted."),
    "no_such_projector": later("This projector link is out of date. Open it again from the console."),
    "teacher_only": later("Only this class’s teacher can do that. Teachers: open your key’s link."),
    "owner_only": later("Only the teacher whose class this is can do that."),
    "too_many_colleagues": later("You can invite {most} colleagues at most."),
    "type_your_code": later("Type your personal code first."),
    "code_not_shown": later("Your code is shown only in the lesson in which you joined. Ask your teacher."),
    "not_a_classmate": later("That must be the code of another pupil in this class."),
    "class_locked": later("Joining is locked. Type your personal code, or ask your teacher."),
    "class_full": later("A class holds {most} pupils at most."),
    "too_many_pupils": later("A tournament takes {most} pupils at most, and {found} are here."),
    "no_pupils": later("No pupil is here yet."),
    "pupil_removed": later("Your teacher has taken you out of this class."),
    "say_who_first": later("First say who you are."),
    "no_typed_names": later("Your teacher chooses the names in this class."),
    "paused": later("Your teacher has paused the game."),
    "waiting_for_class": later("The game is paused until the class is back."),
    "last_round": later("Round {round} would be the last, and a tournament that has ended cannot go on."),
    "tournament_over": later("This tournament has ended, so its results stay as they are."),
    "resume_first": later("The class is paused. Resume it first."),
    "no_round": later("No round is being played."),
    "round_running": later("A round is being played. That has to wait until it ends."),
    "no_round_clock": later("This round has no clock, or its bell has rung."),
    "tournament_running": later("A tournament is being played. End it first."),
    "no_such_pupil": later("That pupil is no longer in this class."),
    "long_id": later("A school id can have {most} characters at most."),
    "id_taken": later("Another pupil has that school id. If they are one child, merge them."),
    "two_pupils": later("Choose another pupil."),
    "both_playing": later("Both are at a table now. Merge them when this round is over."),
    "not_missed": later("Only a round that the pupil missed can be excused."),
    "rounds_played": later("{played} rounds have been dealt already."),
    "no_such_tournament": later("This class has had no such tournament."),
}
_LEARNING = {
    "empty_answer": later("Type a name first."),
    "in_a_test": later("This is closed during a test."),
    "check_is_open": later("A test is being sat. End it first."),
    "attempt_over": later("That question is no longer open."),
    "not_your_question": later("That question was someone else’s, so the answer didn’t count."),
    "not_your_code": later("That is someone else’s personal code."),
    "is_sitting": later("That pupil is sitting it now."),
    "nothing_to_finish": later("This can no longer be finished. You can give a resit."),
    "mark_range": later("A mark is a number from 0 to {most}, with two decimals at most."),
    "no_check": later("This class has not taken a check yet."),
    "check_closed": later("This is no longer open. Ask your teacher."),
    "not_released": later("Your teacher has not released the corrections."),
    "all_have_sat": later("Everyone who is here has sat it already."),
    "no_such_task": later("There is no such homework or test. It may have been deleted."),
    "too_many_tasks": later("This class has too many of these. Delete one that you no longer need."),
    "no_such_day": later("Choose a day between today and a year from now."),
    "goal_range": later("The goal must be a number from {least} to {most}."),
    "no_kinds": later("Choose at least one kind of question."),
    "test_length": later("A test has {least} to {most} questions."),
    "test_minutes": later("A test lasts up to {most} minutes. Leave the box empty for no limit."),
    "too_few_questions": later(
        "These places and kinds make only {most} different questions. Choose more of either."
    ),
    "pupils_passport": later("This passport belongs to a class. Your teacher can delete it."),
}
_DESKS = {
    "class_password_needed": later("Hosting a class here needs a password."),
    "no_desk": later("Open your desk with your own key first."),
    "no_such_colleague": later("That colleague’s invitation has been withdrawn."),
    "no_class_chosen": later("Tick at least one class."),
    "archived": later("This class is archived."),
    "class_archived": later(
        "This class is archived. If you have moved up, type your personal code on the home page."
    ),
    "pupil_moved": later("That pupil has moved to another class."),
    "already_there": later(
        "That class has a pupil with the same school id. Change one of the two ids first."
    ),
    "too_many_pupils_in_all": later(
        "One teacher’s classes can have {most} pupils in all. Delete an old class."
    ),
    "long_comment": later("A comment can have {most} characters and {lines} lines at most."),
    "nothing_missed": later("The class has not missed any of these places yet."),
    "no_such_unit": later("There is no such unit. It may have been deleted."),
    "too_many_units": later("You can have {most} units at most. Delete one that you no longer need."),
    "too_many_steps": later("A unit can have {most} pieces of work at most."),
    "unit_weeks": later("Plan {least} to {most} weeks. You can add more work afterwards."),
    "unit_day": later("Work appears on a day from 1 to {most}, and is due up to {days} days later."),
    "no_start_chosen": later("Choose a first day for at least one class."),
    "unit_under_way": later("{name} has begun this unit already. Add a holiday, or stop it there first."),
    "holiday_length": later("A holiday lasts 1 to {most} weeks."),
    "holiday_over": later("Choose a holiday that is not over yet, within the next two years."),
    "holiday_twice": later("A class already has a holiday then. Remove that one first."),
    "unit_too_big": later("This file is larger than {most} MB, so it is not a unit."),
    "unit_not_json": later("This file is not a unit: it is not JSON (see line {line}, column {column})."),
    "unit_format": later('This file is not a unit: it lacks "format": "{format}".'),
    "unit_key": later('This unit needs a name, a deck and 1 to {most} steps. Check its "{key}".'),
    "unit_step_key": later('In step {n} of this unit, "{key}" is missing, wrong or not known.'),
    "unit_step": later("Step {n} of this unit cannot be set. {fault}"),
    "unit_deck_unknown": later("This unit needs the deck “{deck}”, which this server does not have."),
    "unit_deck": later("This unit’s deck cannot be used: {fault}."),
}
_GAMES = merged(words.refusals for words in WORDS.values())
REFUSALS = (
    _MOVES
    | _GAMES
    | _RECORDS
    | _ROOMS
    | _LISTS
    | _CLASSES
    | _LEARNING
    | _LIMITS
    | _DECK_FILES
    | _DECKS
    | _DESKS
)


def explain(language: Language, refusal: Refusal) -> str:
    details = {k: explain(language, v) if isinstance(v, Refusal) else v for k, v in refusal.details.items()}
    return language.text(REFUSALS[refusal.reason], **details)
