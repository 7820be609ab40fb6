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
// table holds the top half of a key's hash above the place of its record, so a lookup that hits
// touches two cache lines, and one that misses, one. The top of the hash also picks the slot, so the
// table grows without reading a key.
type store struct {
	slots  []uint64
	shift  uint // from a hash to a slot
	pages  [][]byte
	spare  []byte // for further pages
	places vector[uint32]
}

// A place is a page, and an offset in it that counts fours of bytes.
const (
	offsetBits = 16
	pageSize   = 4 << offsetBits
	maxPages   = 1<<(32-offsetBits) - 1000 // with room for one more batch
)

func newStore() *store {
	return &store{slots: make([]uint64, 64), shift: 64 - 6, pages: [][]byte{make([]byte, 4, 1024)}} // no record is at place 0
}

func (s *store) len() int32 { return s.places.len }

func (s *store) full() bool { return s.len() > maxEntries || len(s.pages) > maxPages }

func (s *store) record(place uint32) (id int32, key []byte) {
	r := s.pages[place>>offsetBits][4*uint32(uint16(place)):]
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
	for slot = hash >> (s.shift & 63); s.slots[slot] != 0; slot = (slot + 1) & mask {
		if entry := s.slots[slot]; (entry^hash)>>32 == 0 {
			if id, stored := s.record(uint32(entry)); string(stored) == string(key) {
				return id, slot
			}
		}
	}
	return none, slot
}

// warm reads what finding these hashes will, in loads that do not wait for each other. The caller
// must keep the result, or the compiler drops the loads.
func (s *store) warm(hashes []uint64) (sum uint64) {
	slots, shift := s.slots, s.shift&63
	for _, hash := range hashes {
		sum += slots[hash>>shift]
	}
	for _, hash := range hashes {
		slot := hash >> shift
		entry, next := slots[slot], slots[(slot+1)&uint64(len(slots)-1)]
		if (next^hash)>>32 != 0 {
			next = 0
		}
		if (entry^hash)>>32 != 0 {
			entry = next
		}
		page, offset := s.pages[uint32(entry)>>offsetBits], 4*int(uint16(entry))
		sum += uint64(page[offset]) + uint64(page[min(offset+31, len(page)-1)])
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
	if need := len(key) + 7 + binary.MaxVarintLen32; len(page)+need > min(cap(page), pageSize) {
		page = s.newPage(max(need, min(2*cap(page), pageSize)))
	}
	place := uint32(len(s.pages)-1)<<offsetBits | uint32(len(page)/4)
	id = s.places.push(place)
	page = append(binary.AppendUvarint(binary.LittleEndian.AppendUint32(page, uint32(id)), uint64(len(key))), key...)
	s.pages[len(s.pages)-1] = page[:(len(page)+3)&^3]
	s.slots[slot] = hash>>32<<32 | uint64(place)
	if int(s.len()) > len(s.slots)/8*5 {
		s.grow()
	}
	return id, true
}

// newPage takes a large store's pages from blocks of many.
func (s *store) newPage(size int) (page []byte) {
	const block = 64
	if size != pageSize || len(s.pages) < block/2 {
		page = make([]byte, 0, size)
	} else {
		if len(s.spare) == 0 {
			s.spare = make([]byte, block*pageSize)
			preferHugePages(s.spare)
		}
		page, s.spare = s.spare[:0:pageSize], s.spare[pageSize:]
	}
	s.pages = append(s.pages, page)
	return page
}

func (s *store) grow() {
	old := s.slots
	s.slots, s.shift = make([]uint64, 2*len(old)), s.shift-1
	preferHugePages(s.slots)
	mask := uint64(len(s.slots) - 1)
	for _, entry := range old {
		if entry != 0 {
			slot := entry >> s.shift
			for s.slots[slot] != 0 {
				slot = (slot + 1) & mask
			}
			s.slots[slot] = entry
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
	k.push(key, hash)
	return -int32(len(k.ends))
}

func (k *keys) push(key []byte, hash uint64) {
	k.data = append(k.data, key...)
	k.ends = append(k.ends, int32(len(k.data)))
	k.hashes = append(k.hashes, hash)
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
