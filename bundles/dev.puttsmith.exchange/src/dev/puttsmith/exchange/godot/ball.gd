# A ball that Godot moves and collides. This adds how it rolls and bounces, and the rules.
extends RigidBody

# The outcome is "sunk", "rest", "water", "net" or "out".
signal stopped(outcome)

# A solid ball that rolls gains speed as if this share of gravity pulled it.
const ROLLING := 5.0 / 7.0
const LOST_BELOW := 5.0
# The collision layer, and the only one, that the ground must be on.
const GROUND := 2

var rolling := false
var radius: float

var _facts: Dictionary
var _physics: Dictionary
var _metres: float
var _lie: Vector3
var _stroke := Vector3.ZERO
var _before := Vector3.ZERO
var _up := Vector3.UP
var _seconds := 0.0
var _still := 0.0
var _spent := []


func _init(facts: Dictionary, metres: float, tee: Vector3) -> void:
	_facts = facts
	_physics = facts.physics
	_metres = metres
	radius = _physics.ballRadius * metres
	_lie = tee + Vector3.UP * radius
	translation = _lie
	mode = MODE_CHARACTER
	custom_integrator = true
	can_sleep = false
	contacts_reported = 4
	var collider := CollisionShape.new()
	collider.shape = SphereShape.new()
	collider.shape.radius = radius
	add_child(collider)


# Degrees are clockwise from straight up the map.
static func heading(degrees: float) -> Vector3:
	return Vector3(sin(deg2rad(degrees)), 0, -cos(deg2rad(degrees)))


# The speed is in the hole's unit.
func putt(degrees: float, speed: float) -> void:
	_stroke = heading(degrees) * speed * _metres
	_seconds = 0.0
	_still = 0.0
	rolling = true


func _integrate_forces(state: PhysicsDirectBodyState) -> void:
	if not rolling or _stroke != Vector3.ZERO:
		state.transform = Transform(Basis(), _lie)
		state.linear_velocity = _stroke
		_before = _stroke
		_stroke = Vector3.ZERO
		return
	var under := _areas_under(state)
	_bounce(state)
	_roll(state, _physics.sandFriction if under.has("sand") else 1.0)
	_meet_devices(state, under)
	_before = state.linear_velocity
	_seconds += state.step
	var speed := state.linear_velocity.length() / _metres
	_still = _still + state.step if speed < _physics.minSpeed / 10 else 0.0
	if under.has("cup") and speed <= _physics.captureSpeed:
		_stop("sunk", state.transform.origin)
	elif under.has("water") or under.has("net"):
		_stop("water" if under.has("water") else "net", _lie)
	elif state.transform.origin.y < _lie.y - LOST_BELOW:
		_stop("out", _lie)
	elif _still > 0.3 or _seconds > _physics.timeLimit:
		_stop("rest", state.transform.origin)


# Godot finds the contacts. Its own bounce would add speed as it pushes the ball out of a wall.
func _bounce(state: PhysicsDirectBodyState) -> void:
	var velocity := _before
	for contact in state.get_contact_count():
		var normal := state.get_contact_local_normal(contact).normalized()
		var kicks: bool = state.get_contact_collider_object(contact).name == "bumpers-body"
		var bounce: float = _physics.bumperBounce if kicks else _physics.railBounce
		velocity -= (1 + bounce) * min(0, velocity.dot(normal)) * normal
		state.linear_velocity = velocity.normalized() * min(velocity.length(), _physics.maxSpeed * _metres)


# The ball rides on a ray, as a wheel of Godot's vehicles does. A sphere that touched the ground
# would trip over the seams between its triangles.
func _roll(state: PhysicsDirectBodyState, drag: float) -> void:
	var pull: Vector3 = Vector3.DOWN * _physics.gravity * _metres * state.step
	var velocity := state.linear_velocity
	var centre := state.transform.origin
	var hit := state.get_space_state().intersect_ray(centre, centre - 2 * radius * _up, [], GROUND)
	var gap := INF
	if hit:
		_up = hit.normal
		gap = (centre - hit.position).dot(_up) - radius
	if gap > radius / 10:
		_up = Vector3.UP
		state.linear_velocity = velocity + pull
		return
	var rise := (velocity + pull).dot(_up)
	if rise < 0 or state.get_contact_count() > 0:
		state.transform = Transform(Basis(), centre - gap * _up)
		rise = 0.0
	var along := velocity.slide(_up) + pull.slide(_up) * ROLLING
	var loss: float = _physics.friction * drag * _metres * state.step
	state.linear_velocity = along.move_toward(Vector3.ZERO, loss) + rise * _up


# The kinds of the areas that the ball's centre is in.
func _areas_under(state: PhysicsDirectBodyState) -> Array:
	var centre := state.transform.origin
	var reach := Vector3.UP * radius
	var kinds := []
	var found := []
	while true:
		var hit := state.get_space_state().intersect_ray(
			centre + reach, centre - reach, found, collision_mask, false, true
		)
		if hit.empty():
			break
		found.append(hit.rid)
		kinds.append(hit.collider.name.split("-")[0])
	return kinds


# Each acts once, until the ball has left it. Fans and magnets act all the while.
func _meet_devices(state: PhysicsDirectBodyState, under: Array) -> void:
	var place := state.transform.origin
	if under.has("fan"):
		var fan := _nearest("fan", place)
		state.linear_velocity += heading(fan.angle) * fan.strength * _metres * state.step
	if under.has("magnet"):
		var magnet := _nearest("magnet", place)
		var towards := _point(magnet.at, place.y) - place
		var spread := max(towards.length(), magnet.radius * _metres)
		state.linear_velocity += towards / spread * magnet.strength * _metres * state.step
	if under.has("portal") and not _spent.has("portal"):
		var portal := _nearest("portal", place)
		state.transform = Transform(Basis(), _point(portal.exit, place.y))
		if portal.has("heading"):
			state.linear_velocity = heading(portal.heading) * state.linear_velocity.length()
	if under.has("pad") and not _spent.has("pad"):
		var pad := _nearest("pad", place)
		var lift := deg2rad(pad.lift)
		var way := heading(pad.angle) * cos(lift) + Vector3.UP * sin(lift)
		state.linear_velocity = way * pad.speed * _metres
	if under.has("wheel") and not _spent.has("wheel"):
		_carry(state, _nearest("wheel", place))
	_spent = under


func _carry(state: PhysicsDirectBodyState, wheel: Dictionary) -> void:
	var centre := _point(wheel.at, state.transform.origin.y)
	var offset := state.transform.origin - centre
	var apart: float = 360.0 / wheel.spouts
	var spout := round((rad2deg(atan2(offset.x, -offset.z)) - wheel.angle) / apart)
	var rushed: bool = state.linear_velocity.length() >= wheel.rush * _metres
	var way := heading(wheel.angle + apart * (spout + wheel.carry * (2 if rushed else 1)))
	state.transform = Transform(Basis(), centre + way * wheel.radius * _metres)
	state.linear_velocity = way * wheel.speed * _metres


func _nearest(kind: String, place: Vector3) -> Dictionary:
	var nearest := {}
	var least := INF
	for device in _facts.devices + _facts.tileDevices:
		var distance := _point(device.at, place.y).distance_to(place)
		if device.kind == kind and distance < least:
			nearest = device
			least = distance
	return nearest


func _point(pair: Array, height: float) -> Vector3:
	return Vector3(pair[0] * _metres, height, pair[1] * _metres)


func _stop(outcome: String, lie: Vector3) -> void:
	rolling = false
	_lie = lie
	call_deferred("emit_signal", "stopped", outcome)
