package explorer

import (
	"encoding/binary"
	"hash/maphash"
)

// vector is a list that grows by pages, so that growing copies nothing and leaves no garbage.
type vector[T any] struct {
	pages []*[vectorPage]T
	len   int32
}

const vectorPage = 1024

func (v *vector[T]) at(i int32) *T { return &v.pages[uint32(i)/vectorPage][uint32(i)%vectorPage] }

func (v *vector[T]) push(x T) int32 {
	if int(v.len) == len(v.pages)*vectorPage {
		v.pages = append(v.pages, new([vectorPage]T))
	}
	*v.at(v.len) = x
	v.len++
	return v.len - 1
}

// none stands for no index.
const none = -1

var seed = maphash.MakeSeed()

func hashOf(key []byte) uint64 { return maphash.Bytes(seed, key) }

// store numbers byte strings in the order in which they are added. Any number of goroutines may
// read it while none adds.
//
// A record in the pages is a key's number, its length and its bytes. A slot of the open-addressed
// table holds the top of a key's hash above the place of its record, so a lookup that hits touches
// two cache lines, and one that misses, one.
type store struct {
	slots  []uint64
	pages  [][]byte
	places vector[uint64]
}

const (
	offsetBits = 18
	placeBits  = 38
	placeMask  = 1<<placeBits - 1
)

func newStore() *store {
	return &store{slots: make([]uint64, 64), pages: [][]byte{make([]byte, 1, 1024)}} // no record is at place 0
}

func (s *store) len() int32 { return s.places.len }

func (s *store) record(place uint64) (id int32, key []byte) {
	r := s.pages[place>>offsetBits][place&(1<<offsetBits-1):]
	size, n := uint64(r[4]), 1
	if size >= 0x80 {
		size, n = binary.Uvarint(r[4:])
	}
	return int32(binary.LittleEndian.Uint32(r)), r[4+n:][:size:size]
}

func (s *store) key(id int32) []byte {
	_, key := s.record(*s.places.at(id))
	return key
}

// find returns the number of a key, or none and the slot where it belongs.
func (s *store) find(key []byte, hash uint64) (id int32, slot uint64) {
	mask := uint64(len(s.slots) - 1)
	for slot = hash & mask; s.slots[slot] != 0; slot = (slot + 1) & mask {
		if entry := s.slots[slot]; (entry^hash)>>placeBits == 0 {
			if id, stored := s.record(entry & placeMask); string(stored) == string(key) {
				return id, slot
			}
		}
	}
	return none, slot
}

// warm reads what finding these hashes will, in loads that do not wait for each other. The caller
// must keep the result, or the compiler drops the loads.
func (s *store) warm(hashes []uint64) (sum uint64) {
	mask := uint64(len(s.slots) - 1)
	for _, hash := range hashes {
		sum += s.slots[hash&mask]
	}
	for _, hash := range hashes {
		entry := s.slots[hash&mask]
		if (entry^hash)>>placeBits != 0 {
			entry = 0
		}
		sum += uint64(s.pages[entry&placeMask>>offsetBits][entry&(1<<offsetBits-1)])
	}
	return sum
}

// add returns the number of a key, and whether it is new.
func (s *store) add(key []byte, hash uint64) (id int32, fresh bool) {
	id, slot := s.find(key, hash)
	if id != none {
		return id, false
	}
	page := s.pages[len(s.pages)-1]
	if need := len(key) + 4 + binary.MaxVarintLen32; len(page)+need > min(cap(page), 1<<offsetBits) {
		page = make([]byte, 0, max(need, min(2*cap(page), 1<<offsetBits)))
		s.pages = append(s.pages, page)
	}
	place := uint64(len(s.pages)-1)<<offsetBits | uint64(len(page))
	id = s.places.push(place)
	page = binary.LittleEndian.AppendUint32(page, uint32(id))
	s.pages[len(s.pages)-1] = append(binary.AppendUvarint(page, uint64(len(key))), key...)
	s.slots[slot] = hash&^placeMask | place
	if int(s.len()) > len(s.slots)/8*5 {
		s.grow()
	}
	return id, true
}

func (s *store) grow() {
	s.slots = make([]uint64, 2*len(s.slots))
	mask := uint64(len(s.slots) - 1)
	var hashes [64]uint64
	for start := int32(0); start < s.len(); start += int32(len(hashes)) {
		group := hashes[:min(int32(len(hashes)), s.len()-start)]
		for i := range group {
			group[i] = hashOf(s.key(start + int32(i)))
		}
		for i, hash := range group {
			slot := hash & mask
			for s.slots[slot] != 0 {
				slot = (slot + 1) & mask
			}
			s.slots[slot] = hash&^placeMask | *s.places.at(start + int32(i))
		}
	}
}

// keys holds keys that a worker did not find, until they can be added.
type keys struct {
	data   []byte
	ends   []int32
	hashes []uint64
}

func (k *keys) reset() { k.data, k.ends, k.hashes = k.data[:0], k.ends[:0], k.hashes[:0] }

// lookUp returns the number of a key in s or, if it has none, a negative number for resolve.
func (k *keys) lookUp(s *store, key []byte, hash uint64) int32 {
	if id, _ := s.find(key, hash); id != none {
		return id
	}
	k.data = append(k.data, key...)
	k.ends, k.hashes = append(k.ends, int32(len(k.data))), append(k.hashes, hash)
	return -int32(len(k.ends))
}

func (k *keys) get(i int) (key []byte, hash uint64) {
	start := int32(0)
	if i > 0 {
		start = k.ends[i-1]
	}
	return k.data[start:k.ends[i]], k.hashes[i]
}

// resolve turns an answer of lookUp into a number in s.
func (k *keys) resolve(s *store, ref int32) (id int32, fresh bool) {
	if ref >= 0 {
		return ref, false
	}
	return s.add(k.get(int(-ref - 1)))
}
